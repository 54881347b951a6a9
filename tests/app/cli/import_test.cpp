#include "core/base/files.h"
#include "tests/app/cli/cli_fixture.h"

#include <QString>
#include <QStringList>

namespace plumbline {
namespace {

using testing::HasSubstr;

QStringList sortedLines(const std::string& text) {
    QStringList lines = QString::fromStdString(text).split(u'\n', Qt::SkipEmptyParts);
    lines.sort();
    return lines;
}

std::string importCase(const QString& name) {
    return pathText(sourceFile("tests/data/imports") / name.toStdString());
}

TEST_F(Cli, ImportsEveryCase) {
    const QStringList cases =
        QString::fromStdString(fileContent(importCase("cases.tsv"))).split(u'\n', Qt::SkipEmptyParts);
    ASSERT_GE(cases.size(), 20);
    for (const QString& line : cases.mid(1)) {
        SCOPED_TRACE(line.toStdString());
        const QStringList fields = line.split(u'\t');
        std::vector<std::string> words{"import", importCase(fields[0]), "--into", "PROJECT"};
        for (const QString& option : fields[1].split(u' ', Qt::SkipEmptyParts)) {
            words.push_back(option.toStdString());
        }
        std::filesystem::remove(project());
        const Outcome outcome = call(words);
        if (fields[2].startsWith("refused")) {
            EXPECT_EQ(outcome.status, 1);
            EXPECT_THAT(outcome.err, HasSubstr(fields[2].section(": ", 1).toStdString()));
            EXPECT_FALSE(std::filesystem::exists(project()));
        } else {
            EXPECT_EQ(outcome.status, 0) << outcome.err;
            EXPECT_EQ(sortedLines(call({"export", "PROJECT", "readings"}).out).join(u'\n').toStdString(),
                      sortedLines(fileContent(importCase(fields[2]))).join(u'\n').toStdString());
        }
    }
}

TEST_F(Cli, ImportWarnsOfAnUnfinishedLine) {
    EXPECT_THAT(call({"import", importCase("logger.dat"), "--into", "PROJECT"}).err, HasSubstr("A17:C17"));
}

TEST_F(Cli, ImportRemembersItsOptions) {
    json({"import", importCase("gb18030.csv"), "--into", "PROJECT", "--encoding", "GB18030", "--skip",
          "pl1-2"});
    const nlohmann::json again = json({"import", importCase("gb18030.csv"), "--into", "PROJECT"});
    EXPECT_EQ(again["added"], 0);
    EXPECT_EQ(again["series"][3]["role"], "skip");
}

TEST_F(Cli, ImportOfAnUnknownColumnChangesNothing) {
    json({"import", importCase("clean.csv"), "--into", "PROJECT"});
    const std::string before = fileContent(project());
    const Outcome outcome =
        call({"import", importCase("odd-names.csv"), "--into", "PROJECT", "--level", "H"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("no column \"H\""));
    EXPECT_EQ(fileContent(project()), before);
}

} // namespace
} // namespace plumbline
