#include "core/project/study_edits.h"
#include "core/report/study_report.h"
#include "core/study/pipeline.h"
#include "core/study/recipe_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/settle.h"
#include "tests/support/small_dam.h"
#include "widgets/pages/report/report_page.h"

#include <QtWidgets>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

Project projectToReport() {
    Project project{.record = smallDam()};
    project.record.points[0].masks.push_back({0, 0, "Flooded gallery"});
    StageCache cache;
    for (const char* recipe : {"hst", "htt"}) {
        storeRun(project,
                 train(project.record,
                       {.recipe = builtInRecipe(recipe), .targets = {"A", "B"}, .seed = {4711}}, cache, {}));
    }
    return project;
}

std::string wordsOn(const PrintedPage& page) {
    QStringList texts;
    for (const PageItem& item : page) {
        if (const auto* lettering = std::get_if<Lettering>(&item.content)) {
            texts << lettering->text;
        }
    }
    return texts.join('\n').toStdString();
}

void expectNothingOverlapsOrOverflows(const PagedReport& report) {
    for (const PrintedPage& page : report.pages) {
        std::vector<QRectF> taken;
        for (const auto& [box, content] : page) {
            EXPECT_TRUE(box.right() < paperSize.width() - 70 && box.bottom() < paperSize.height() - 30);
            if (!std::holds_alternative<Rule>(content)) {
                // A row of the contents or of the foot shares one box between its left and right ends.
                EXPECT_TRUE(std::ranges::none_of(
                    taken, [inner = box.adjusted(0.1, 0.1, -0.1, -0.1), outer = box](const QRectF& other) {
                        return other != outer && other.intersects(inner);
                    }));
                taken.push_back(box);
            }
        }
    }
}

TEST(Report, NumbersItsFiguresAndClosesWithHowToRepeatIt) {
    const Project project = projectToReport();
    const PagedReport report = pagedReportOf(project, {}, {});
    std::string words;
    for (const PrintedPage& page : report.pages) {
        words += wordsOn(page) + '\n';
    }
    ASSERT_GT(report.source->count<Figure>(), 8);
    for (int figure = 1; figure <= report.source->count<Figure>(); ++figure) {
        EXPECT_THAT(words, testing::HasSubstr("Figure " + std::to_string(figure) + ". "));
    }
    for (const std::string& fact :
         {std::string("4711"), std::string("Flooded gallery"), project.runs[1].run->dataHash,
          isoDate(project.runs[0].run->periods.test.first)}) {
        EXPECT_THAT(wordsOn(report.pages.back()), testing::HasSubstr(fact));
    }
    expectNothingOverlapsOrOverflows(report);
}

TEST(Report, ShowsOnlyTheChosenPointsSectionsAndPeriod) {
    Project project = projectToReport();
    const Day from = project.record.span()->last - 99;
    project.report = {.points = std::vector<std::string>{"B"}, .from = from};
    for (const ReportSection& section : reportSections()) {
        project.report.leftOut.push_back(section.name);
    }
    std::erase(project.report.leftOut, "readings");
    std::vector<Figure> figures;
    for (const Report report = composeReport(project, {}, {}); const Report::Block& block : report.blocks) {
        if (const auto* figure = std::get_if<Figure>(&block)) {
            figures.push_back(*figure);
        }
    }
    ASSERT_EQ(figures.size(), 2U);
    EXPECT_EQ(figures[0].trace("B").y, project.record.point("B").daily().within({from, latestDay}).values);

    project.report.from = from + 1000;
    EXPECT_THAT(errorOf([&] { composeReport(project, {}, {}); }), testing::HasSubstr("holds no readings"));
}

TEST(Report, ALongTableRepeatsItsHeadingsAndLosesNoRow) {
    Table table{{}, {Message::verbatim("Heading"), Message::verbatim("Remark")}};
    for (int row = 0; row < 120; ++row) {
        table.rows.push_back({"row " + std::to_string(row), std::string(row == 7 ? 40'000 : 4 * row, 'x')});
    }
    const PagedReport report = paginate(Report{.blocks = {table}}, {});
    qsizetype rows = 0;
    for (const PrintedPage& page : report.pages) {
        EXPECT_THAT(wordsOn(page), testing::HasSubstr("Heading"));
        rows += QString::fromStdString(wordsOn(page)).count("row ");
    }
    EXPECT_EQ(rows, 120);
    expectNothingOverlapsOrOverflows(report);
}

TEST(Report, AParagraphCrossesPagesAndLosesNoWord) {
    QString text;
    for (int word = 0; word < 4000; ++word) {
        text += QString("w%1 ").arg(word);
    }
    const PagedReport report = paginate(Report{.blocks = {Paragraph{{verbatim(text)}}}}, {});
    QString printed;
    for (const PrintedPage& page : report.pages) {
        printed += QString::fromStdString(wordsOn(page))
                       .split('\n')
                       .filter(QRegularExpression("^w[0-9]"))
                       .join(QString());
    }
    EXPECT_GT(report.pages.size(), 3U);
    EXPECT_EQ(printed.trimmed(), text.trimmed());
    expectNothingOverlapsOrOverflows(report);
}

TEST(Report, TypedTextGoesToItsOwnChapterAndYear) {
    Workspace workspace;
    workspace.document().open(Project{smallDam()});
    ReportPage page(workspace);
    page.show();
    settle(workspace.jobs());
    auto* text = page.findChild<QPlainTextEdit*>("ownText");
    auto* chapter = page.findChild<QComboBox*>("chapter");
    text->insertPlainText("A quiet year.");
    chapter->setCurrentIndex(1);
    emit chapter->activated(1);
    settle(workspace.jobs());
    EXPECT_THAT(workspace.project().report.texts,
                testing::ElementsAre(OwnText{2020, "summary", "A quiet year."}));
    EXPECT_TRUE(text->toPlainText().isEmpty());
}

TEST(Report, ThePageKeepsItsChoicesInTheProjectAndWritesThePdf) {
    Workspace workspace;
    workspace.document().open(projectToReport());
    ReportPage page(workspace);
    page.findChild<QComboBox*>("reportKind")->setCurrentText("Study");
    page.show();
    page.findChild<QTreeWidget*>("reportChoices")->topLevelItem(1)->setCheckState(0, Qt::Unchecked);
    settle(workspace.jobs());
    EXPECT_EQ(workspace.project().report.runs, std::vector<std::string>());
    EXPECT_EQ(workspace.document().undoStack().count(), 1);

    const ScratchFolder folder;
    page.exportTo(folder / "report.pdf");
    waitUntil([&] { return std::filesystem::exists(folder / "report.pdf"); });
    settle(workspace.jobs());
    QFile pdf(toQString(folder / "report.pdf"));
    ASSERT_TRUE(pdf.open(QIODevice::ReadOnly));
    EXPECT_EQ(pdf.readAll().count("/Type /Page\n"),
              std::ssize(pagedReportOf(workspace.snapshot(), {}, {}).pages));
}

} // namespace
} // namespace plumbline
