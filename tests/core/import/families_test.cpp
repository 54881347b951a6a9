#include "core/project/edits.h"
#include "tests/core/import/importing.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace plumbline {
namespace {

using testing::ElementsAre;

using Families = std::vector<std::vector<std::string>>;

/// Four rounds under those headings, no two columns alike.
std::string tableOf(const std::vector<std::string>& headings, int month = 1) {
    std::string text = "Date";
    for (const std::string& heading : headings) {
        text += ',' + heading;
    }
    for (int day = 11; day < 15; ++day) {
        text += fmt::format("\n2022-{:02}-{}", month, day);
        for (std::size_t column = 0; column < headings.size(); ++column) {
            text += fmt::format(",{}.5", day * day * (column + 2) % 7);
        }
    }
    return text + '\n';
}

TEST(Families, TheAxesOfAnInstrumentAreKeptApart) {
    for (const auto& names : Families{{"IP1 X", "IP1 Y", "IP2 X", "IP2 Y"},
                                      {"IP1x", "IP1y", "IP2X", "IP2Y"},
                                      {"dX_IP1", "dY_IP1", "dX_IP2", "dY_IP2"},
                                      {"X1", "Y1", "X2", "Y2"},
                                      {"1号 X向", "1号 Y向", "2号 X向", "2号 Y向"},
                                      {"Crest X", "Crest Y", "Gallery X", "Gallery Y"},
                                      {"Crack 1 X", "Crack 1 Z", "Crack 2 X", "Crack 2 Z"},
                                      {"M1 north", "M1 east", "M2 North", "M2 East"},
                                      {"P1 head", "P1 frequency", "P2 head", "P2 frequency"}}) {
        Project project;
        importText(project, tableOf(names));
        EXPECT_EQ(familiesOf(project), (Families{{names[0], names[2]}, {names[1], names[3]}}));
    }
}

TEST(Families, PlacesAndNumbersAreNoChannels) {
    for (const auto& names :
         Families{{"B1 left", "B1 right", "B2 left", "B2 right"},
                  {"EX1左", "EX1右", "EX2左", "EX2右"},
                  {"PL1 crest", "PL1 gallery", "PL1 rock"},
                  {"PL1 1850", "PL1 1800", "PL2 1850", "PL2 1800"},
                  {"P1", "P1A", "P2", "P2A"},
                  {"PZ1", "PZ2", "Z-3", "EX4"},
                  {"Piezometer 1 A", "Piezometer 1 B", "Piezometer 2 A", "Piezometer 2 B"}}) {
        Project project;
        importText(project, tableOf(names));
        EXPECT_EQ(familiesOf(project), Families{names});
    }
}

TEST(Families, UnitsKeepApartWhatNothingElseDescribes) {
    Project project;
    importText(project, tableOf({"A1 (mm)", "A2 (mm)"}));
    importText(project, tableOf({"A1 (mm)", "A2 (mm)", "A3 (kPa)"}, 2));
    importText(project, tableOf({"A1 (mm)", "A2 (mm)", "A3 (kPa)", "A4 (mm)"}, 3));
    EXPECT_EQ(familiesOf(project), (Families{{"A1", "A2", "A4"}, {"A3"}}));
}

TEST(Families, AStatedDirectionOrOneChannelJoinsThemForGood) {
    const std::vector<std::string> names{"IP1 X", "IP2 Y"};
    for (const auto describe :
         {+[](Point& point) { point.kind = {Quantity::Displacement, Direction::Radial}; },
          +[](Point& point) { point.channel = "downstream"; }}) {
        Project project;
        importText(project, tableOf(names));
        std::vector<Point> points = project.record.points;
        std::ranges::for_each(points, describe);
        describePoints(project, points);
        importText(project, tableOf(names, 2));
        EXPECT_EQ(familiesOf(project), Families{names});
    }
}

TEST(Families, TextFilesThatSayNothingGoByTheirPointsCodes) {
    const std::vector<Source> files{{"a.csv", tableOf({"EX1-1", "EX1-2"})},
                                    {"b.csv", tableOf({"LD1", "LD2"})},
                                    {"c.csv", tableOf({"EX2-1", "EX2-2"})},
                                    {"d.csv", tableOf({"LD3"})},
                                    {"e.csv", tableOf({"Crest", "Toe"})}};
    const Families expected{{"EX1-1", "EX1-2", "EX2-1", "EX2-2"}, {"LD1", "LD2", "LD3"}, {"Crest", "Toe"}};
    Project together;
    importInto(together, files);
    EXPECT_EQ(familiesOf(together), expected);

    Project inTurn;
    for (const Source& file : files) {
        importInto(inTurn, {file});
    }
    EXPECT_EQ(familiesOf(inTurn), expected);
}

TEST(Families, ATextFilesNameMaySayWhatItMeasures) {
    Project project;
    importInto(project, {{"logger.csv", tableOf({"A1", "A2"})}, {"settlement.csv", tableOf({"A3", "A4"})}});
    EXPECT_EQ(familiesOf(project), (Families{{"A1", "A2"}, {"A3", "A4"}}));
}

TEST(Families, FilesOfOneInstrumentEachShareTheirChannels) {
    Project project;
    importInto(project, {{"W1.csv", tableOf({"Head", "Signal"})}, {"W2.csv", tableOf({"Signal", "Head"})}},
               {.namesakes = Namesakes::Split});
    importInto(project, {{"W3.csv", tableOf({"Head", "Signal"})}});
    EXPECT_THAT(familiesOf(project), ElementsAre(ElementsAre("W1 Head", "W2 Head", "W3 Head"),
                                                 ElementsAre("W1 Signal", "W2 Signal", "W3 Signal")));
}

} // namespace
} // namespace plumbline
