#include "core/base/files.h"
#include "tests/app/cli/cli_fixture.h"

#include <QString>
#include <QStringList>

namespace plumbline {
namespace {

using testing::HasSubstr;

/// The values by date and series, so that 62 and 62.0 are one.
std::multimap<std::string, double> readingsIn(const std::string& csv) {
    std::multimap<std::string, double> readings;
    for (const QString& line : QString::fromStdString(csv).trimmed().split(u'\n').mid(1)) {
        readings.emplace(line.section(u',', 0, -2).toStdString(), line.section(u',', -1).toDouble());
    }
    return readings;
}

std::string importCase(const QString& name) {
    return pathText(sourceFile("tests/data/imports") / name.toStdString());
}

TEST_F(Cli, ImportsEveryCase) {
    QStringList cases;
    for (const QString folder : {"", "more/"}) {
        for (const QString& line : QString::fromStdString(fileContent(importCase(folder + "cases.tsv")))
                                       .trimmed()
                                       .split(u'\n')
                                       .mid(1)) {
            cases.push_back(folder + '\t' + line);
        }
    }
    ASSERT_GE(cases.size(), 65);
    for (const QString& line : cases) {
        SCOPED_TRACE(line.toStdString());
        QStringList fields = line.split(u'\t');
        const QString folder = fields.takeFirst();
        std::vector<std::string> words{"import", "--into", "PROJECT"};
        for (const QString& file : fields[0].split(u' ')) {
            words.push_back(importCase(folder + file));
        }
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
            EXPECT_EQ(readingsIn(call({"export", "PROJECT", "readings"}).out),
                      readingsIn(fileContent(importCase(folder + fields[2]))));
        }
    }
}

TEST_F(Cli, ADryRunOfImportStoresNothing) {
    EXPECT_EQ(json({"import", importCase("clean.csv"), "--into", "PROJECT", "--dry-run"})["added"], 48);
    EXPECT_FALSE(std::filesystem::exists(project()));
}

TEST_F(Cli, ImportCanBeToldWhatEachColumnHolds) {
    replaceFile(scratch("a.csv"), {"q,r,s,t,u\n7,01032021,830,1.5,9\n8,01032021,830,-1,9\n"});
    json({"import", pathText(scratch("a.csv")), "--into", "PROJECT", "--date", "r", "--date-format",
          "ddMMyyyy", "--time", "C", "--name-column", "q", "--value-column", "t", "--missing=-1"});
    EXPECT_EQ(call({"export", "PROJECT", "readings"}).out, "date,series,value\n2021-03-01T08:30:00,7,1.5\n");
}

TEST_F(Cli, ARememberedEncodingDoesNotGarbleUtf8) {
    json({"import", importCase("more/solinst.csv"), "--into", "PROJECT", "--encoding", "windows-1252"});
    replaceFile(scratch("a.csv"), {"date,Pendule é\n2021-03-01,1\n"});
    EXPECT_EQ(json({"import", pathText(scratch("a.csv")), "--into", "PROJECT"})["series"][0]["name"],
              "Pendule é");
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
