#include "widgets/pages/models/target_box.h"

#include "core/study/survey/zone_members.h"
#include "core/tables/run_tables.h"

#include <QtWidgets>

namespace plumbline {

TargetBox::TargetBox(Workspace& workspace, QWidget* parent) : QComboBox(parent), m_workspace(workspace) {
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(30);
    connect(this, &QComboBox::activated, this, &TargetBox::choose);
}

void TargetBox::refresh() {
    clear();
    m_choices.clear();
    const Project& project = m_workspace.project();
    offer(tr("Selected point: %1").arg(QString::fromStdString(m_workspace.selection().point())), {});
    if (const Zones* zones = project.zonesOf(m_workspace.family())) {
        for (int zone = 1; zone <= zones->k; ++zone) {
            const std::vector<std::string> members = pointsOfZone(project.record, *zones, zone);
            offer(tr("Zone %1: %2").arg(zone).arg(translated(describeTargets(members))), members);
        }
    }
    for (const PointGroup& group : project.groups) {
        offer(tr("%1: %2").arg(QString::fromStdString(group.name), translated(describeTargets(group.points))),
              group.points);
    }
    offer(tr("Whole dam: %1").arg(translated(describeTargets(project.record.pointNames()))),
          project.record.pointNames());

    const std::vector<std::string>& chosen = m_workspace.selection().draft().targets;
    auto match = std::ranges::find_if(
        m_choices, [&](const auto& choice) { return std::ranges::is_permutation(choice, chosen); });
    if (match == m_choices.end()) {
        offer(translated(describeTargets(chosen)), chosen);
        match = m_choices.end() - 1;
    }
    addItem(tr("Choose points…"));
    setCurrentIndex(static_cast<int>(match - m_choices.begin()));
}

void TargetBox::offer(const QString& label, std::vector<std::string> points) {
    addItem(label);
    m_choices.push_back(std::move(points));
}

void TargetBox::choose(int index) {
    const auto points = index < std::ssize(m_choices) ? m_choices[index] : askForPoints();
    RunRequest draft = m_workspace.selection().draft();
    draft.targets = points.value_or(draft.targets);
    m_workspace.selection().setDraft(std::move(draft));
    refresh();
}

std::optional<std::vector<std::string>> TargetBox::askForPoints() {
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Choose the points to model"));
    auto* list = new QListWidget;
    const std::vector<std::string>& chosen = m_workspace.selection().draft().targets;
    for (const std::string& name : m_workspace.record().pointNames()) {
        const bool ticked =
            chosen.empty() ? name == m_workspace.selection().point() : std::ranges::contains(chosen, name);
        (new QListWidgetItem(QString::fromStdString(name), list))
            ->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.resize(320, 440);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked) {
            names.push_back(list->item(row)->text().toStdString());
        }
    }
    return names;
}

} // namespace plumbline
