#include "app/window/recent_projects.h"

#include <QFileInfo>
#include <QSettings>

namespace plumbline {

QStringList recentProjects() {
    return QSettings().value("recentProjects").toStringList();
}

void noteRecentProject(const QString& path) {
    constexpr int kept = 8;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentProjects();
    paths.removeDuplicates();
    QSettings().setValue("recentProjects", paths.mid(0, kept));
}

} // namespace plumbline
