#include "widgets/drawing/shipped_fonts.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

namespace plumbline {

void addShippedFonts() {
    const QFileInfoList fonts =
        QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files);
    for (const QFileInfo& font : fonts) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    if (QFont usual = QApplication::font(); !fonts.empty() && !QFontDatabase::hasFamily(usual.family())) {
        usual.setFamily("DejaVu Sans");
        QApplication::setFont(usual);
    }
}

} // namespace plumbline
