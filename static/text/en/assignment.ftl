## The file

assignment = Assignment
question-heading = Question { $number } (points: { $points })
in-question = Question { $number }: { $what }
assignment-empty = This assignment has no questions yet.
too-many-questions = An assignment can have at most { $limit } questions.
too-many-variants = The number of variants must be from 1 to { $most }, for an assignment with this many questions.
unknown-challenge = There is no challenge "{ $word }". { $advice }
expected-one-source = A question needs exactly one of: "algorithm" with "ask", "challenge", or "scenario".
bad-student = A student ID needs a letter or a digit, and can have at most { $limit } characters.
answers-expected = Give one answer for each of the { $count } questions.

## Grading

not-a-hand-in = This link is not a hand-in of an assignment.
other-assignment = A link is for another assignment, or for this one with another seed.
untouched-assignment = This is the assignment's own link, which holds no answers.
file-without-link = A file was handed in, but it holds no link.
latest-counted = The latest of { $count } hand-ins counted.
not-in-copy = The student's copy of the assignment did not have this question.
not-answered = Not answered.
slip-incomplete = A box left empty, or not readable
several-class-lists = More than one of these files is a class list. Grade one at a time.
too-many-files = This archive has more files than the limit of { $limit }.
zip-unreadable = A file in this archive cannot be unpacked. Download the archive again, without a password.
standing-unknown-id = Made under the ID "{ $id }", which is not in the list. It was graded.
standing-borrowed = Made under the ID "{ $id }", which is another student's. It earns no points.
standing-shared = More than one student handed in work under the ID "{ $id }". Decide whose it is.
standing-missing = Nothing was handed in.
grades-student = student id
grades-question = q{ $number }
grades-sum = total
grades-notes = notes
class-summary = Students: { $count }. Graded: { $graded }. Under another's ID: { $borrowed }. Missing: { $missing }. For you to decide: { $undecided }.
question-summary = Right: { $right } of { $count }. Not answered: { $unanswered }.
wrong-answer-count = { $count } × { $answer }
not-a-gradebook = This file is not a gradebook in CSV. Export the gradebook as CSV or plain text, and not as a workbook.
gradebook-no-columns = This gradebook has no column for a score. Create the assignment in the course system, and export the gradebook again.
gradebook-which-column = Choose the column for the scores: { $columns }.
gradebook-nobody = None of the students who handed in work can be found in this gradebook.
gradebook-not-points = This column is not graded in points: its maximum is "{ $word }".
filled-scores = Scores written into "{ $column }": { $count }.
filled-unscaled = The gradebook states no maximum, so full marks are { $points }.
filled-replaced = Earlier scores that were replaced: { $count }.
filled-exempt = Left as they were, because they are excused or not assigned: { $count }.
filled-missing = Left as they were, because no work was found: { $count }.
filled-undecided = Left for you to decide: { $students }.
filled-absent = Not found in the gradebook, so enter these yourself: { $students }.

## Paper and Moodle

paper-solutions = { $title }: solutions
paper-variant = Variant { $id }
paper-name = Name:
paper-many-answers = This question has many right answers. Try a student's answer in Mutex Lab.
moodle-figure = A figure of what the text describes
moodle-spare-boxes = Choose one node in each box, from the left. Choose "none" in the boxes that are left over.
moodle-left-out = Moodle cannot mark steps, voting sets or programs, so these questions are left out: { $numbers }.
moodle-nothing = Moodle can mark none of these questions. Add a generated question.
in-file = { $name }: { $what }
only-for-assignments = Several files of submissions, and a gradebook, are for an assignment. A challenge takes one class list.

## Doing an assignment

own-variant = Your ID decides the numbers in your questions, so another student's answers will not fit yours. This deters copying. It is no exam security.
student-id = Your student ID
    .why = Type it as your instructor knows it. With another ID, you get other questions. Your answers are kept in this browser as you type.
begin-assignment = Begin
working-as = Student ID: { $id }
change-student = Correct the ID
other-student = I am someone else
work-not-stored = This browser does not store your answers. Press "Hand in" and keep the link before you leave this page.
steps-are-answer = Your run is your answer. Steps: { $steps }.
answered-count = Answered: { $count } of { $questions }.
hand-in-link = Nothing has been sent yet. Copy this link, and submit it in your course system. It holds your ID and all your answers.
hand-in-file = Nothing has been sent yet. Your work is too long for a link. Save this file, and submit it in your course system. It holds your ID and all your answers.
hand-in-again = If you change an answer, hand in again. The latest hand-in counts.
seal-warning = After this you see your marks and the solutions, and you cannot change your answers.
seal = Finish, and get my link
keep-working = Keep working
answers-of = Answers of { $id }, from { $time }
go-on-working = Go on with this work
answers-differ = This browser has other answers to these questions: { $numbers }.
go-on-with-link = Replace them with the answers below
go-on-with-browser = Keep this browser's answers
points-earned = Points: { $points } of { $most }.

## Building one

your-assignments = Assignments
    .how = Set several questions with one link. Each student gets their own numbers. Grade the whole class here, print worksheets, or export to Moodle.
new-assignment = New assignment
open-assignment = Open an assignment's file
paste-link = Or paste its link
not-an-assignment = That is neither an assignment's file nor its link.
draft-elsewhere = This draft is not in this browser. It was deleted, or it was written in another one. The link for students is under "Give out".
tab-questions = Questions
tab-give-out = Give out
tab-grade = Grade
assignment-size = Questions: { $count }. Points: { $points }.
instructions = Instructions for students (optional, Markdown)
own-wording = Your own words for this question (optional, Markdown)
partial-credit = Each right box of a table earns its share
show-solutions = Show marks and solutions after handing in
    .risk = A student could then see their solutions in one browser, and hand in from another. Use it for practice.
points = Points
move-up = Move up
move-down = Move down
same-for-all = The same for every student
preview-question = Preview
add-generated = Add a generated question
add-challenge = Add a challenge…
add-program = Add a programming task…
add-open-challenge = Add the playground's challenge
add-challenge-file = Add a challenge's file
put-question-back = Put the removed question back
add-questions-hint = Only a generated question differs from student to student. The built-in challenges have public solutions under Learn.
deters-copying = Each student's ID gives them their own variant. This deters copying. It is no exam security: a student who rebuilds a question in the playground can have it solved.
assignment-link-hint = Save the assignment as a file too, or keep this link, for grading. You can still change points, wording and order afterwards. A question with another algorithm, kind or level needs a new link.
open-as-student = Open it as a student
on-paper = On paper
    .how = One worksheet for each variant, and the solutions by themselves. With student IDs, each gets the questions that the link gives them.
variant-count = Variants
student-ids = Or student IDs, one to a line
worksheets = Worksheets
solutions = Solutions
moodle-how = Import the file into the question bank. Each question is a category of variants, so add one random question from each category to your quiz.
download-moodle = Download Moodle XML
working = Working…
stop-working = Stop

## Grading on the page

submissions = Submissions
    .how = Choose or drop a Moodle grading worksheet, a Canvas quiz's Student Analysis, a zip of submissions, students' files, or any table with their links. The files stay on this computer, and a reload forgets them.
choose-submissions = Choose submissions
sample-class = Try it with a simulated class
file-count = { $count } files
gradebook-only = { $name } holds no submissions, so it is taken as the gradebook. Now add the submissions.
all-grades = Each student
gradebook = Gradebook
    .how = Choose your course's gradebook export. One column gets the scores, and nothing else changes, so you can import it again.
choose-gradebook = Choose the gradebook
score-column = Column
out-of = Full marks
    .usual = as set
zero-for-missing = Give 0 for missing work
download-gradebook = Download the gradebook
filled-borrowed = Given 0 for work under another student's ID: { $students }.
paper-one-answer = One of them:
