#pragma once

#include <QStringList>

namespace plumbline {

/// The paths of the projects last opened or saved, latest first.
QStringList recentProjects();
void noteRecentProject(const QString& path);

} // namespace plumbline
