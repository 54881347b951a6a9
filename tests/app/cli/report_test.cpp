#include "tests/app/cli/cli_fixture.h"

#include <QXmlStreamReader>
#include <zip.h>

#include <fstream>

namespace plumbline {
namespace {

using testing::HasSubstr;
using testing::Not;

class CliReport : public Cli {
protected:
    void SetUp() override { json({"example", "gravity", "--into", "PROJECT"}); }

    std::string unzipped(const std::string& archive, const QString& part) const {
        const std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
            zip_open(scratch(archive).c_str(), ZIP_RDONLY, nullptr), zip_discard);
        zip_stat_t entry;
        if (!zip || zip_stat(zip.get(), qPrintable(part), 0, &entry) != 0) {
            throw std::runtime_error(archive + " lacks " + part.toStdString());
        }
        std::string content(entry.size, '\0');
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(zip.get(), entry.index, 0), zip_fclose);
        EXPECT_EQ(zip_fread(file.get(), content.data(), content.size()), std::ssize(content));
        return content;
    }
};

bool isWellFormed(const std::string& xml) {
    QXmlStreamReader reader(QByteArray::fromStdString(xml));
    while (!reader.atEnd()) {
        reader.readNext();
    }
    return !reader.hasError();
}

TEST_F(CliReport, UsersTextStaysTextInWordAndHtml) {
    const std::string marked = "<script>a & b %1\x01</script>";
    json({"edit", "PROJECT", "rename", "YZ15-1", "<b>&%2"});
    json({"edit", "PROJECT", "text", "2021", "summary", marked});
    json({"edit", "PROJECT", "sign-off", "--set", "checked-by=" + marked});
    const auto made =
        json({"report", "PROJECT", "--year", "2021", "--title", marked, "--out", scratch("r.docx")});
    for (const char* part : {"word/document.xml", "word/footer.xml", "word/styles.xml", "docProps/core.xml",
                             "word/media/figure3.svg"}) {
        EXPECT_TRUE(isWellFormed(unzipped("r.docx", part))) << part;
    }
    const std::string document = unzipped("r.docx", "word/document.xml");
    for (const char* piece : {"&lt;script&gt;a &amp; b %1 &lt;/script&gt;", "&lt;b&gt;&amp;%2", "Heading1",
                              "TOC \\o", "SEQ Figure", "<w:tblHeader/>"}) {
        EXPECT_THAT(document, HasSubstr(piece));
    }
    EXPECT_THAT(unzipped("r.docx", QString("word/media/figure%1.png").arg(made["figures"].get<int>())),
                HasSubstr("PNG"));

    json({"report", "PROJECT", "--year", "2021", "--title", marked, "--out", scratch("r.HTML")});
    EXPECT_THAT(fileContent(scratch("r.HTML")), AllOf(HasSubstr("&lt;script&gt;"), HasSubstr("<svg"),
                                                      Not(HasSubstr("<script")), Not(HasSubstr("<b>"))));
}

TEST_F(CliReport, ABulletinIsShortAndOptionsOfAnotherKindAreRefused) {
    const std::string file = scratch("week.pdf");
    EXPECT_LE(json({"report", "PROJECT", "--kind", "weekly", "--out", file})["pages"], 2);
    EXPECT_EQ(call({"report", "PROJECT", "--kind", "weekly", "--year", "2021", "--out", file}).status, 2);
    EXPECT_THAT(call({"report", "PROJECT", "--out", scratch("r.doc")}).err, HasSubstr(".docx"));
}

TEST_F(CliReport, ExplainsARunAndWritesTheYearbook) {
    json({"run", "PROJECT", "--target", "YZ15-1", "--recipe", "stepwise", "--set",
          "terms=[H] * sin(s); max(t - 400, 0)"});
    const auto point = json({"explain", "PROJECT", "--run", "R1"})["points"][0];
    EXPECT_EQ(point["terms"][0]["factor"], "1");
    EXPECT_GT(point["r"], 0.95);
    EXPECT_GT(point["components"]["thermal"]["amplitude"], 1);

    json({"export", "PROJECT", "yearbook", "--year", "2021", "--out", scratch("y.xlsx")});
    EXPECT_THAT(unzipped("y.xlsx", "xl/workbook.xml"),
                AllOf(HasSubstr("Characteristic values of 2021"), HasSubstr("\"Loads\"")));
}

TEST_F(Cli, ExtremesSayWhichPointsPassedTheirEarlierOnes) {
    std::ofstream(scratch("table.csv"))
        << "date,A,B\n2020-03-01,1,2\n2020-09-01,5,8\n2021-03-01,0.5,3\n2021-09-01,4,8\n2022-03-01,9,9\n";
    json({"import", scratch("table.csv"), "--into", "PROJECT"});
    const auto points = json({"extremes", "PROJECT", "--year", "2021"})["points"];
    EXPECT_EQ(points[0]["min_date"], "2021-03-01");
    EXPECT_EQ(points[0]["earlier_max"], 5);
    EXPECT_EQ(points[0]["record"], true);
    EXPECT_EQ(points[1]["record"], false);
    EXPECT_TRUE(json({"extremes", "PROJECT", "--year", "2020"})["points"][0]["earlier_max"].is_null());
}

} // namespace
} // namespace plumbline
