#pragma once

#include "widgets/state/workspace.h"

#include <QComboBox>

namespace plumbline {

/// Chooses the draft run's targets: the selected point, a zone, a group, the whole dam, or any ticked points.
/// A draft without targets follows the selected point.
class TargetBox : public QComboBox {
    Q_OBJECT

public:
    explicit TargetBox(Workspace& workspace, QWidget* parent = nullptr);

    /// Lists the project's present zones and groups, and shows the draft's choice among them.
    void refresh();

private:
    void offer(const QString& label, std::vector<std::string> points);
    void choose(int index);
    std::optional<std::vector<std::string>> askForPoints();

    Workspace& m_workspace;
    std::vector<std::vector<std::string>> m_choices; ///< For each item but the last, which asks.
};

} // namespace plumbline
