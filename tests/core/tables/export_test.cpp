#include "core/base/language.h"
#include "core/tables/readings_export.h"
#include "core/tables/table_export.h"
#include "tests/core/import/importing.h"
#include "tests/support/child_process.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/small_dam.h"

#include <QCoreApplication>
#include <QProcess>
#include <gmock/gmock.h>

#include <clocale>

namespace plumbline {
namespace {

TEST(ExportedReadings, AreWhatTheNameSaysInAnyLetterCase) {
    const ScratchFolder folder;
    Project project{smallDam({.days = 20})};
    for (const Instrument* series : project.record.instruments()) {
        changeReadings(project.record.instrument(series->name),
                       [](Day, double value) { return std::round(value * 100) / 100; });
    }
    for (const auto& [name, start] : {std::pair("a.XLSX", "PK"), std::pair("a.CSV", "\xEF\xBB\xBF"
                                                                                    "date,")}) {
        exportReadings(project.record, folder / name);
        EXPECT_TRUE(fileContent(folder / name).starts_with(start));
        Project again;
        importInto(again, {{folder / name}});
        EXPECT_EQ(again.record.point("A").readings, project.record.point("A").readings) << name;
    }
    EXPECT_THAT(errorOf([&] { exportReadings(project.record, folder / "a.xls"); }),
                testing::HasSubstr("End the name"));
}

#ifdef __linux__
TEST(ExportedWorkbook, HasDecimalPointsUnderAGermanLocale) {
    const ScratchFolder folder;
    ASSERT_EQ(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", (folder / "de_DE").c_str()}),
              0);
    Record record;
    record.points.push_back({{"A", "mm", toSeries({{18'000, 18'001}, {-1.67, 2.5}})}});
    const int status = statusOf(inChildProcess([&] {
        int count = 0;
        const QCoreApplication application(count, nullptr);
        qputenv("LOCPATH", folder.path().c_str());
        if (!std::setlocale(LC_ALL, "de_DE")) { // As Qt does on starting.
            return 1;
        }
        useLanguage(Language::English);
        exportReadings(record, folder / "a.xlsx");
        return 0;
    }));
    ASSERT_EQ(status, 0);
    Project again;
    importInto(again, {{folder / "a.xlsx"}});
    EXPECT_EQ(again.record.point("A").readings, record.point("A").readings);
}

TEST(ExportedWorkbook, IsNeverReportedAsWrittenWhenTheDiskCutsIt) {
    const ScratchFolder folder;
    const Record record = smallDam({.days = 300});
    // The sheet's text is far longer than the packed workbook, so only the temporary file is cut at first.
    for (const rlim_t room : {120'000, 30'000, 100}) {
        const int status = statusOf(inChildProcess([&] {
            std::signal(SIGXFSZ, SIG_IGN);
            limitFileSize(room);
            return errorOf([&] { exportReadings(record, folder / "a.xlsx"); }).contains("workbook") ? 0 : 1;
        }));
        EXPECT_EQ(status, 0) << room;
        EXPECT_FALSE(std::filesystem::exists(folder / "a.xlsx"));
    }
}
#endif

} // namespace
} // namespace plumbline
