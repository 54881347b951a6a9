#include "widgets/pages/report/report_settings.h"

#include "core/figures/traces.h"
#include "core/report/study_report.h"
#include "widgets/common/controls.h"
#include "widgets/common/day_edit.h"

#include <QtWidgets>

namespace plumbline {
namespace {

struct TickItem {
    std::string key;
    Message label;
    bool ticked = false;
    Message help;
};

QTreeWidgetItem* tickGroup(QTreeWidget* tree, const QString& title) {
    auto* group = new QTreeWidgetItem(tree, {title});
    group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
    group->setExpanded(true);
    return group;
}

/// Reuses the rows, so that the list keeps its place.
void showTicks(QTreeWidgetItem& group, const std::vector<TickItem>& items) {
    while (group.childCount() > std::ssize(items)) {
        delete group.child(group.childCount() - 1);
    }
    for (int i = 0; const TickItem& item : items) {
        QTreeWidgetItem* row = i < group.childCount() ? group.child(i) : new QTreeWidgetItem(&group);
        row->setText(0, translated(item.label));
        row->setToolTip(0, translated(item.help));
        row->setData(0, Qt::UserRole, QString::fromStdString(item.key));
        row->setCheckState(0, item.ticked ? Qt::Checked : Qt::Unchecked);
        ++i;
    }
    group.setHidden(items.empty());
}

std::vector<std::string> keysInState(const QTreeWidgetItem& group, Qt::CheckState state) {
    std::vector<std::string> keys;
    for (int i = 0; i < group.childCount(); ++i) {
        if (group.child(i)->checkState(0) == state) {
            keys.push_back(group.child(i)->data(0, Qt::UserRole).toString().toStdString());
        }
    }
    return keys;
}

} // namespace

ReportSettings::ReportSettings(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_title(new QLineEdit),
      m_from(new DayEdit),
      m_to(new DayEdit),
      m_tree(new QTreeWidget),
      m_sections(tickGroup(m_tree, tr("Sections"))),
      m_runs(tickGroup(m_tree, tr("Runs"))),
      m_points(tickGroup(m_tree, tr("Points"))) {
    m_title->setPlaceholderText(tr("Monitoring report"));
    m_title->setToolTip(tr("On the first page, and at the foot of every page."));
    m_from->setToolTip(tr("The first day that figures and tables show."));
    m_to->setToolTip(
        tr("The last day. Leave it on the latest reading, and it follows the readings that you import."));
    m_tree->setObjectName("reportChoices");
    m_tree->setProperty("role", "card");
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Title"), m_title);
    form->addRow(tr("From"), m_from);
    form->addRow(tr("To"), m_to);
    form->addRow(m_tree);

    connect(m_title, &QLineEdit::editingFinished, this, [this] {
        m_title->setModified(false);
        change([this](ReportChoices& choices) { choices.title = m_title->text().trimmed().toStdString(); });
    });
    for (DayEdit* editor : {m_from, m_to}) {
        connect(editor, &DayEdit::dayChosen, this, [this, editor](Day day) {
            const DayRange span = m_workspace.record().span().value_or(DayRange{});
            const bool open = editor == m_from ? day == span.first : day == span.last;
            change([&](ReportChoices& choices) {
                (editor == m_from ? choices.from : choices.to) = open ? std::optional<Day>() : day;
            });
        });
    }
    // Ticking a group changes all its rows, one by one. Waiting for the last makes that one edit.
    connect(m_tree, &QTreeWidget::itemChanged, this, &ReportSettings::storeTicks, Qt::QueuedConnection);
}

void ReportSettings::refresh() {
    const Project& project = m_workspace.project();
    const ReportChoices& choices = project.report;
    const QSignalBlocker quiet(m_tree);
    if (!m_title->isModified()) {
        m_title->setText(QString::fromStdString(choices.title));
    }
    const DayRange span = project.record.span().value_or(DayRange{});
    m_from->setDay(choices.from.value_or(span.first));
    m_to->setDay(choices.to.value_or(span.last));

    const auto holds = [](const std::vector<std::string>& keys, const std::string& key) {
        return std::ranges::contains(keys, key);
    };
    std::vector<TickItem> items;
    for (const ReportSection& section : reportSections()) {
        items.push_back({section.name, section.label, !holds(choices.leftOut, section.name), section.help});
    }
    showTicks(*m_sections, std::exchange(items, {}));
    for (const StoredRun& run : project.runs) {
        items.push_back({run.id, runLabel(run), !choices.runs || holds(*choices.runs, run.id)});
    }
    showTicks(*m_runs, std::exchange(items, {}));
    const std::vector<std::string> reported = reportedPoints(project);
    for (const Point& point : project.record.points) {
        items.push_back({point.name, Message::verbatim(point.name), holds(reported, point.name)});
    }
    showTicks(*m_points, items);
}

void ReportSettings::change(const std::function<void(ReportChoices&)>& edit) {
    ReportChoices choices = m_workspace.project().report;
    edit(choices);
    if (choices != m_workspace.project().report) {
        m_workspace.edit(tr("Change the report"), [&](Project& project) { project.report = choices; });
    }
}

void ReportSettings::storeTicks() {
    change([this](ReportChoices& choices) {
        choices.leftOut = keysInState(*m_sections, Qt::Unchecked);
        choices.runs = keysInState(*m_runs, Qt::Checked);
        if (keysInState(*m_runs, Qt::Unchecked).empty()) {
            choices.runs.reset();
        }
        if (const auto points = keysInState(*m_points, Qt::Checked);
            points != reportedPoints(m_workspace.project())) {
            choices.points = points;
        }
    });
}

} // namespace plumbline
