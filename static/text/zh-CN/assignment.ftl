## 文件

assignment = 作业
question-heading = 第 { $number } 题（{ $points } 分）
in-question = 第 { $number } 题：{ $what }
assignment-empty = 这份作业还没有题目。
too-many-questions = 一份作业最多有 { $limit } 道题。
too-many-variants = 按这份作业的题数，试卷份数必须在 1 到 { $most } 之间。
unknown-challenge = 没有名为“{ $word }”的挑战。{ $advice }
expected-one-source = 每道题必须恰好包含以下一项：“algorithm”加“ask”、“challenge”或“scenario”。
bad-student = 学号必须包含字母或数字，且不超过 { $limit } 个字符。
answers-expected = 共有 { $count } 道题，请为每道题各给出一个答案。

## 评分

not-a-hand-in = 这个链接不是作业的提交链接。
other-assignment = 有一个链接属于另一份作业，或属于种子不同的本作业。
untouched-assignment = 这是作业本身的链接，其中没有答案。
file-without-link = 提交了文件，但其中没有链接。
latest-counted = 共提交 { $count } 次，按最后一次计分。
not-in-copy = 该学生拿到的作业中没有这道题。
not-answered = 未作答。
slip-incomplete = 有空格未填或无法识别
several-class-lists = 这些文件中有不止一份班级名单，请每次只评一份。
too-many-files = 压缩包中的文件数超过了上限 { $limit }。
zip-unreadable = 压缩包中有文件无法解压。请重新下载，且不要设置密码。
standing-unknown-id = 作答所用的学号“{ $id }”不在名单中，已照常评分。
standing-borrowed = 作答所用的学号“{ $id }”属于另一位学生，不得分。
standing-shared = 不止一位学生提交了学号为“{ $id }”的作业，请判定它属于谁。
standing-missing = 未提交。
grades-student = 作答学号
grades-question = 第 { $number } 题
grades-sum = 总分
grades-notes = 说明
class-summary = 共 { $count } 名学生：已评分 { $graded } 人，使用他人学号 { $borrowed } 人，未提交 { $missing } 人，待你判定 { $undecided } 人。
question-summary = { $count } 人中 { $right } 人答对，{ $unanswered } 人未作答。
wrong-answer-count = { $count } 人：{ $answer }
not-a-gradebook = 这个文件不是 CSV 格式的成绩册。请把成绩册导出为 CSV 或纯文本，不要导出为工作簿。
gradebook-no-columns = 成绩册中没有可以填分的列。请先在课程系统中创建这份作业，再重新导出成绩册。
gradebook-which-column = 请选择要填入分数的列：{ $columns }。
gradebook-nobody = 提交了作业的学生都不在这份成绩册中。
gradebook-not-points = 这一列不是按分数评定的：它的满分是“{ $word }”。
filled-scores = 已向“{ $column }”写入 { $count } 个分数。
filled-unscaled = 成绩册中没有写明满分，因此按满分 { $points } 分填写。
filled-replaced = 覆盖了 { $count } 个原有的不同分数。
filled-exempt = { $count } 人免做或未被布置此作业，保持原样。
filled-missing = { $count } 人没有找到作业，保持原样。
filled-undecided = 待你判定：{ $students }。
filled-absent = 成绩册中找不到以下学生，请手动录入：{ $students }。

## 纸质试卷与 Moodle

paper-solutions = { $title }：解答
paper-variant = 试卷 { $id }
paper-name = 姓名：
paper-many-answers = 这道题的正确答案不唯一，请在 Mutex Lab 中验证学生的答案。
moodle-figure = 文字所述内容的示意图
moodle-spare-boxes = 从左到右，每格选一个进程。多余的格选“无”。
moodle-left-out = Moodle 无法评判操作步骤、投票集和程序，因此不导出这些题：{ $numbers }。
moodle-nothing = Moodle 无法评判其中任何一道题。请添加一道自动生成的题。
in-file = { $name }：{ $what }
only-for-assignments = 多个提交文件和成绩册只适用于作业。挑战只接受一份班级名单。

## 做作业

own-variant = 题目中的数字由你的学号决定，别人的答案不适用于你的题目。这只能减少抄袭，不是考试级别的防作弊措施。
student-id = 你的学号
    .why = 请按教师登记的学号填写。学号不同，题目也不同。答案会随时保存在这个浏览器中。
begin-assignment = 开始
working-as = 学号：{ $id }
change-student = 更正学号
other-student = 换一位学生
work-not-stored = 这个浏览器无法保存你的答案。离开页面之前，请按“提交”并保存链接。
steps-are-answer = 你的运行过程就是答案。已用 { $steps } 步。
answered-count = 共 { $questions } 题，已作答 { $count } 题。
hand-in-link = 作业还没有发出。请复制这个链接，提交到课程系统。链接中包含你的学号和全部答案。
hand-in-file = 作业还没有发出。内容太长，无法放进链接。请保存这个文件，提交到课程系统。文件中包含你的学号和全部答案。
hand-in-again = 修改答案后请重新提交，以最后一次提交为准。
seal-warning = 此后你会看到得分和解答，并且不能再修改答案。
seal = 完成并获取链接
keep-working = 继续作答
answers-of = { $id } 的答案，时间：{ $time }
go-on-working = 接着做这份作业
answers-differ = 这个浏览器中，以下题目的答案与此不同：{ $numbers }。
go-on-with-link = 改用下面的答案
go-on-with-browser = 保留浏览器中的答案
points-earned = 得 { $points } 分，满分 { $most } 分。

## 编写作业

your-assignments = 作业
    .how = 用一个链接布置多道题，每位学生的数字各不相同。可以在这里给全班评分、打印试卷，或导出到 Moodle。
new-assignment = 新建作业
open-assignment = 打开作业文件
paste-link = 或粘贴作业链接
not-an-assignment = 这既不是作业文件，也不是作业链接。
draft-elsewhere = 这个浏览器中没有这份草稿：它已被删除，或是在别的浏览器中编写的。给学生的链接在“布置”页中。
tab-questions = 题目
tab-give-out = 布置
tab-grade = 评分
assignment-size = 共 { $count } 题，{ $points } 分。
instructions = 给学生的说明（可选，Markdown）
own-wording = 你为这道题补充的文字（可选，Markdown）
partial-credit = 表格按答对的格数给分
show-solutions = 提交后显示得分和解答
    .risk = 这样学生可以先在一个浏览器中看到解答，再从另一个浏览器提交。建议只用于练习。
points = 分值
move-up = 上移
move-down = 下移
same-for-all = 所有学生相同
preview-question = 预览
add-generated = 添加自动生成的题
add-challenge = 添加挑战…
add-program = 添加编程题…
add-open-challenge = 添加当前打开的挑战
add-challenge-file = 添加挑战文件
put-question-back = 恢复删除的题目
add-questions-hint = 只有自动生成的题因人而异。内置挑战的解答在“学习”中公开。
deters-copying = 每位学生按学号得到自己的题目。这只能减少抄袭，不是考试级别的防作弊措施：学生若自行重建题目的场景，就能让系统算出答案。
assignment-link-hint = 评分时需要作业文件或这个链接，请保存好。之后仍可修改分值、文字和题目顺序；若更改某题的算法、题型或难度，则需要重新发布链接。
open-as-student = 以学生身份打开
on-paper = 纸质试卷
    .how = 每份试卷的题目各不相同，解答单独打印。若填写学号，每位学生得到的题目与通过链接得到的相同。
variant-count = 份数
student-ids = 或填写学号，每行一个
worksheets = 试卷
solutions = 解答
moodle-how = 把文件导入题库。每道题是一个类别，其中是它的各个变体；请在测验中从每个类别各添加一道随机题。
download-moodle = 下载 Moodle XML
working = 处理中……
stop-working = 停止

## 在页面上评分

submissions = 学生的提交
    .how = 选择或拖入 Moodle 评分工作表、Canvas 测验的学生分析报告、提交文件的压缩包、学生的文件，或任何含有提交链接的表格。文件不会离开这台电脑，刷新页面后需要重新选择。
choose-submissions = 选择提交
sample-class = 用模拟班级试一试
file-count = { $count } 个文件
gradebook-only = { $name } 中没有学生的提交，已把它当作成绩册。请再添加学生的提交。
all-grades = 每位学生
gradebook = 成绩册
    .how = 选择从课程系统导出的成绩册。只向其中一列写入分数，其余内容不变，因此可以再导入回去。
choose-gradebook = 选择成绩册
score-column = 分数列
out-of = 满分
    .usual = 按原设置
zero-for-missing = 未提交者记 0 分
download-gradebook = 下载成绩册
filled-borrowed = 因使用他人学号而记 0 分：{ $students }。
paper-one-answer = 其中之一：
