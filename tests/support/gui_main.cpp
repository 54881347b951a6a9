#include "tests/support/offscreen.h"
#include "tests/support/scratch_settings.h"
#include "widgets/drawing/shipped_fonts.h"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    plumbline::drawOffscreen();
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    plumbline::addShippedFonts();
    const plumbline::ScratchSettings settings;
    return RUN_ALL_TESTS();
}
