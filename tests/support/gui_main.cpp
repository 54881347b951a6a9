#include "tests/support/offscreen.h"
#include "tests/support/scratch_settings.h"

#include <QApplication>
#include <QFont>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    plumbline::drawOffscreen();
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setFont(QFont("DejaVu Sans"));
    const plumbline::ScratchSettings settings;
    return RUN_ALL_TESTS();
}
