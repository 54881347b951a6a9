#pragma once

#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace plumbline {

/// Sends the program's settings to a temporary folder, so that the user's own are left alone.
class ScratchSettings {
public:
    ScratchSettings() {
        QStandardPaths::setTestModeEnabled(true);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }

private:
    QTemporaryDir m_folder;
};

} // namespace plumbline
