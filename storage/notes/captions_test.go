package notes

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"rockpool/model"
	"rockpool/model/edit"
	"rockpool/model/format"
	"rockpool/model/modeltest"
	"rockpool/storage/storagetest"
)

// captions shows each board as a + for a sample or a -, and its note.
func captions(t *testing.T, text string) string {
	t.Helper()
	found, err := Read([]byte(strings.NewReplacer("{1}", one, "{2}", two, "{3}", three).Replace(text)), specs)
	storagetest.Check(t, err)
	var shown []string
	for _, b := range found.Boards {
		shown = append(shown, map[bool]string{true: "+", false: "-"}[b.Sample]+b.Remark)
	}
	return strings.Join(shown, "|")
}

// judgePages have a top, and the headings of the input and the output of sample {n}.
var judgePages = [][3]string{
	{"출력\n첫째 줄에 시간을 출력한다.\n", "예제 입력 {n} 복사", "예제 출력 {n} 복사"},
	{"", "예제 입력 {n} \n복사", "예제 출력 {n} \n복사"},
	{"", "입력 예시", "출력 예시"},
	{"", "입력 예 {n}", "출력 예 {n}"},
	{"", "[예제 {n}]\n입력", "출력"},
	{"Output\nPrint the time.\n", "Sample Input {n}", "Sample Output {n}"},
	{"", "SAMPLE INPUT:", "SAMPLE OUTPUT:"},
	{"", "Sample Input #{n}", "Output for Sample Input {n}"},
	{"", "Example {n}:\n\nInput:", "Output:"},
	{"Output\nPrint the time.\n\nExamples\n", "Input\nCopy", "Output\nCopy"},
	{"Examples\n", "InputCopy", "OutputCopy"},
	{"# Escape\n\n", "## Sample {n}\n\n### Input\n", "\n### Output\n"},
	{"", "**Sample Input {n}**", "**Sample Output {n}**"},
	{"", "<h3>Sample Input {n}</h3>", "<h3>Sample Output {n}</h3>"},
	{"", "入力例 {n}\nCopy", "出力例 {n}\nCopy"},
	{"", "入力例 {n}Copy", "出力例 {n}Copy"},
	{"", "样例输入", "样例输出"},
	{"", "输入样例{n}：", "输出样例{n}："},
	{"", "### 样例输入 #{n}\n", "\n### 样例输出 #{n}\n"},
	{"输入输出样例\n", "输入 #{n}复制", "输出 #{n}复制"},
	{"", "範例輸入 #{n}", "範例輸出 #{n}"},
	{"Примеры\n", "Входные данные\nСкопировать", "Выходные данные\nСкопировать"},
	{"", "Exemplo de Entrada {n}", "Exemplo de Saída {n}"},
}

func TestJudgesHeadingsMarkSamples(t *testing.T) {
	check := func(specs []*format.Spec, input, answer string) {
		for _, page := range judgePages {
			text := page[0]
			for n := range 3 {
				text += strings.ReplaceAll(page[1]+"\n"+input+page[2]+"\n"+answer+"\n", "{n}", fmt.Sprint(n+1))
			}
			found, err := Read([]byte(text), specs)
			storagetest.Check(t, err)
			got := modeltest.Places(found.Problems)
			for _, b := range found.Boards {
				got += fmt.Sprintln(string(b.Spec.Text(b.Input)), string(b.Answer), b.Sample, b.Remark)
			}
			if got != strings.Repeat(fmt.Sprintln(input, answer, true, ""), 3) {
				t.Errorf("%q gave %q", text, got)
			}
		}
	}
	check(specs, two, "14")
	check(specs, two, "KAKTUS")
	check(specs, "2\n9 1\n0 0\n", "7")
	for _, spec := range own(t) {
		check([]*format.Spec{spec}, string(spec.Text(edit.Starter(spec, spec.Fit(model.Size{Rows: 3, Cols: 3})).Input())), "7")
	}
}

func TestCaptions(t *testing.T) {
	for _, c := range [][2]string{
		{"Sample 1\n{1}{2}", "+|-"},
		{"Sample\n{1}", "+"},
		{"// sample 2\n{1}", "+"},
		{"Sample Input\n1\n{1}", "+"},
		{"Sample Input 1\tSample Output 1\n{1}", "+"},
		{"SAMPLE INPUT (file den.in):\n{1}", "+"},
		{"Sample 1: {1}", "+"},
		{"<h2>Example 1</h2><pre>1 2<br>SD</pre>", "+"},
		{"Sample 1: the den is not far\n{1}", "+the den is not far"},
		{"Sample 1 (one step)\n{1}", "+one step"},
		{"**Sample 1:** one step\n{1}", "+one step"},
		{"예제 1 - 한 칸 이동\n{1}", "+한 칸 이동"},
		{"## Example 1\n\nOne step:\n\n```text\n{1}```\n", "+One step"},
		{"// one step\nSample 1\n{1}", "+one step"},
		{"# Sample 1\n# 1 2\n# SD\n", "+"},

		// What only looks like a sample.
		{"Counter-example 1\n{1}", "-Counter-example 1"},
		{"반례 1\n{1}\n예제 2\n{2}", "-반례 1|+"},
		{"not in the samples\n{1}", "-not in the samples"},
		{"Example:\n{1}", "-"},
		{"For example:\n{1}", "-For example"},
		{"Example of a short way\n{1}", "-Example of a short way"},
		{"Example: a short way\n{1}", "-Example: a short way"},
		{"Sample 1 with less ground\n{1}", "-Sample 1 with less ground"},
		{"Sample 1 (modified)\n{1}", "-Sample 1 (modified)"},
		{"Sample 3 (hidden)\n{1}", "-Sample 3 (hidden)"},
		{"예제 1 변형\n{1}", "-예제 1 변형"},
		{"추가 예제 1\n{1}", "-추가 예제 1"},
		{"Sample 1\n// do not publish\n{1}", "-do not publish"},
		{"Sample 1\n1 2 // secret\nSD\n", "-secret"},
		{"Sample 1\n{1}(not in the statement)\n\nSample 2\n{2}", "-|+"},
		{"Test 1\n{1}Input 2\n{2}", "-|-"},
		{"Sample Input 1\n{1}Sample Output 1\n1\n{2}", "+|-"},
		{"Example\nInput\n{1}Output\n1\nInput\n{2}", "+|-"},
		{"Examples\nInput\n{1}Output\n1\n\nAnd one that I made.\n\nInput\n{2}", "+|-"},
		{"Sample 1\n{1}\n## Hidden tests\n\nExample 1\n{2}\nExample 2\n{3}", "+|-|-"},
		{"반례 모음\n\n예제 입력 1\n{1}예제 입력 2\n{2}", "-|-"},
		{"## Secret\n\nExample 1\n{1}\n## Samples\n\nExample 1\n{2}", "-|+"},
		{"The treasure is hidden behind a secret door.\nSample Input 1\n{1}", "+"},
		{norm.NFD.String("예제 1\n{1}\nSample 2: 반례\n{2}"), "+|-반례"},
		{"[Counter-examples]\nSample 1\n{1}Sample 2\n{2}", "-|-"},
		{"Here is a counter-example.\n\nSample Input 1\n{1}", "-"},
		{"These are not in the samples\nExample 1\n{1}Example 2\n{2}", "-|-"},
		{"Sample Input 1\n{1}Sample Output 1\n1\nHidden Input 1\n{2}", "+|-Hidden Input 1"},

		// Notes.
		{"\x1b[32m// one step\x1b[0m\n{1}", "-one step"},
		{"# one step\n{1}# two steps (it's dry)\n{2}", "-one step|-two steps (it's dry)"},
		{"/* one step */\n{1}", "-one step"},
		{"// one step,\n// and no water\n{1}", "-one step,\nand no water"},
		{"# Tests\n\n## No water\n\nInput:\n```\n{1}```\n", "-No water"},
		{"One step\n{1}Two steps\n{2}", "-One step|-Two steps"},
		{"{1}was wrong once\n{2}was wrong twice\n", "-|-"},
		{"{1}// one step\n{2}// two steps\n", "-one step|-two steps"},
		{"{1}// one step\n\n{2}", "-one step|-"},
		{"1 2 // one step\nSD\n", "-one step"},
		{"1 2\nSD  <- next to the den\n", "-next to the den"},
		{"Test 3: no water (answer: 1)\n{1}", "-no water"},
		{"// no water\nassert solve(\"1 2\\nSD\") == 1\n", "-no water"},
		{"check(\"1 2\\nSD\", 1); // no water\n", "-no water"},
		{"// expected 1\n{1}moves: 1\n{2}KAKTUS\n{3}", "-|-|-"},
		{"I tried for a long time, and then\nfound this board in the end\n{1}", "-"},
		{strings.Repeat("Many words. ", 12) + "\n{1}", "-"},
		{"Thanks for reading.\n\n{1}", "-"},
		{"// a\n// long\n// licence\n// text\n{1}", "-"},
		{"#include <cstdio>\n{1}", "-"},
		{"import sys\n{1}", "-"},
		{"int main() {\n/*\n{1}*/\n", "-"},
		{"// printf(\"%d\", n);\n{1}", "-"},
		{"cat <<EOF\n{1}EOF\n", "-"},
	} {
		if got := captions(t, c[0]); got != c[1] {
			t.Errorf("%q gave %q, want %q", c[0], got, c[1])
		}
	}
}
