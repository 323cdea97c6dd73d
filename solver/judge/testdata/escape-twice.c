// One search for the water's times, and another for the hedgehog.
#include <stdio.h>

int R, C;
char map[50][51];
int water[50][50];
int dist[50][50];
int qr[2500];
int qc[2500];
int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};
int INF = 2500;

int main(void) {
    int head = 0;
    int tail = 0;
    int sr = 0, sc = 0;
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) scanf("%s", map[i]);
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) {
            water[i][j] = INF;
            dist[i][j] = -1;
            if (map[i][j] == 'S') sr = i, sc = j;
            if (map[i][j] == '*') water[i][j] = 0, qr[tail] = i, qc[tail++] = j;
        }
    while (head < tail) {
        int r = qr[head], c = qc[head++];
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
            if (map[nr][nc] == 'X' || map[nr][nc] == 'D' || water[nr][nc] != INF) continue;
            water[nr][nc] = water[r][c] + 1;
            qr[tail] = nr, qc[tail++] = nc;
        }
    }
    head = tail = 0;
    dist[sr][sc] = 0;
    qr[tail] = sr, qc[tail++] = sc;
    while (head < tail) {
        int r = qr[head], c = qc[head++];
        if (map[r][c] == 'D') {
            printf("%d\n", dist[r][c]);
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
            int t = dist[r][c] + 1;
            if (map[nr][nc] == 'X' || dist[nr][nc] >= 0 || water[nr][nc] <= t) continue;
            dist[nr][nc] = t;
            qr[tail] = nr, qc[tail++] = nc;
        }
    }
    puts("KAKTUS");
    return 0;
}
