#include "core/base/language.h"
#include "core/figures/catalogue.h"
#include "core/study/recipe_file.h"
#include "tests/app/window/window_fixture.h"
#include "widgets/drawing/figure_export.h"
#include "widgets/state/training.h"

#include <QtCore>

namespace plumbline {
namespace {

/// The gravity example with a network's run, and with one section's points taken for standpipes.
class Chinese : public Window {
protected:
    Chinese() {
        click("gravity");
        settle();
        workspace.edit({}, [](Project& project) {
            for (const char* name : {"DC42-1", "DC42-2"}) {
                Point& point = project.record.point(name);
                point.kind = {Quantity::PiezometricLevel};
                point.position.offset = *point.position.elevation / 10;
            }
        });
        queueTraining(workspace,
                      {.recipe = builtInRecipe("m0"), .targets = {"YZ21-1"}, .effort = Effort::Quick}, {});
        settle();
        useLanguage(Language::Chinese);
    }
    void TearDown() override { useLanguage(Language::English); }

    FigureSubject subjectOf(const std::string& kind) const {
        const std::vector<StoredRun>& runs = workspace.project().runs;
        const std::map<std::string, std::string> onLines{{"uplift", "DC42-1"},
                                                         {"overlay", "DC23-1"},
                                                         {"profile", "DC23-1"},
                                                         {"line-profile", "DC23-1"},
                                                         {"heat-map", "DC23-1"}};
        FigureSubject subject{workspace.snapshot(), onLines.contains(kind) ? onLines.at(kind) : "YZ21-1"};
        if (kind == "response" || kind == "backtest" || kind == "error-map") {
            subject.runs = {runs[0], runs[1]};
        }
        return subject;
    }
};

QString wordsOf(const QByteArray& svg) {
    QString words;
    for (QXmlStreamReader reader(svg); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            words += reader.readElementText() + ' ';
        }
    }
    return words;
}

TEST_F(Chinese, EveryFigureIsDrawnWithoutAWordOfEnglish) {
    const QRegularExpression names("level|recommended|Pearson|Diebold|Mariano|ReliefF|Taylor");
    for (const FigureKind& kind : figureKinds()) {
        SCOPED_TRACE(kind.name);
        QString words;
        EXPECT_NO_THROW(
            words = wordsOf(figureFile(kind.make(subjectOf(kind.name), Progress{}), FigureFormat::Svg, {})));
        EXPECT_TRUE(words.contains(QRegularExpression(R"(\p{Han})")));
        EXPECT_EQ(QRegularExpression("[a-z]{4,}").match(words.remove(names)).captured().toStdString(), "");
    }
}

} // namespace
} // namespace plumbline
