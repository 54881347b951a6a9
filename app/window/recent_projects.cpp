#include "app/window/recent_projects.h"

#include "widgets/state/text.h"

#include <QSettings>

namespace plumbline {

QStringList recentProjects() {
    return QSettings().value("recentProjects").toStringList();
}

void noteRecentProject(const QString& path) {
    constexpr int kept = 8;
    QStringList paths = QStringList{toQString(std::filesystem::absolute(toPath(path)))} + recentProjects();
    paths.removeDuplicates();
    QSettings().setValue("recentProjects", paths.mid(0, kept));
}

} // namespace plumbline
