#include "widgets/pages/watch/limits_tab.h"

#include "core/base/number_text.h"
#include "core/project/watch_edits.h"
#include "core/tables/watch_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/common/table_model.h"

#include <QtWidgets>

#include <set>

namespace plumbline {
namespace {

constexpr int firstLimitColumn = 2;

/// As limitsTable() orders them.
std::optional<double>& limitIn(Limits& limits, int column) {
    constexpr std::array members{&Bounds::lower, &Bounds::upper, &Bounds::rate};
    const auto place = static_cast<std::size_t>(column - firstLimitColumn);
    return limits.grades.at(place / members.size()).*members.at(place % members.size());
}

} // namespace

class LimitsModel : public TableModel {
public:
    using Setter = std::function<bool(int row, int column, const QString& text)>;
    LimitsModel(Setter set, QObject* parent) : TableModel(parent), m_set(std::move(set)) {}

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return TableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() >= firstLimitColumn);
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return TableModel::data(index, role == Qt::EditRole ? Qt::DisplayRole : role);
    }
    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        return value == data(index, role) || m_set(index.row(), index.column(), value.toString());
    }

private:
    Setter m_set;
};

LimitsTab::LimitsTab(Workspace& workspace)
    : Page(workspace),
      m_model(new LimitsModel(std::bind_front(&LimitsTab::setLimit, this), this)),
      m_view(new QTableView) {
    layout()->setContentsMargins({});
    m_view->setObjectName("limits");
    m_view->setProperty("role", "card");
    m_view->setModel(m_model);
    dressTable(*m_view);
    m_view->setShowGrid(true);
    m_view->addAction(tr("Clear"), QKeySequence::Delete, this, &LimitsTab::clearSelected)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(tr("Copy"), QKeySequence::Copy, this, [this] { copyTable(m_model->table()); })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(tr("Export table…"), this,
                      [this, &workspace] { askToExportTable(workspace, this, m_model->table()); });
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* hint =
        noteLabel(tr("Type a limit in any cell. Grade 1 is the mildest, and a rate is a change in a day."));
    hint->setWordWrap(false);
    addControl({}, hint, tr("One raw reading beyond a limit is an alert, whatever the model says."));
    addButton(new QPushButton(tr("Propose…")), tr("Derive all three grades from the past readings."), [this] {
        askToPropose();
    })->setObjectName("propose");
    setBody(m_view);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, &workspace](const QModelIndex& current) {
                if (current.isValid()) {
                    workspace.selection().setPoint(pointAt(current.row()));
                }
            });
}

void LimitsTab::refresh() {
    if (std::exchange(m_tabled, workspace().snapshot()).isSameObject(workspace().snapshot())) {
        return;
    }
    const Project& project = workspace().project();
    const int row = m_view->currentIndex().row();
    const int column = m_view->currentIndex().column();
    m_model->setTable(limitsTable(project.surveillance, project.record, project.record.pointNames()));
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (int named = 0; named < firstLimitColumn; ++named) {
        m_view->horizontalHeader()->setSectionResizeMode(named, QHeaderView::ResizeToContents);
    }
    m_view->setCurrentIndex(m_model->index(row, column));
}

std::string LimitsTab::pointAt(int row) const {
    return std::get<std::string>(m_model->table().rows.at(m_model->sourceRow(row)).front());
}

bool LimitsTab::setLimit(int row, int column, const QString& text) {
    messages().clear();
    try {
        workspace().document().edit(tr("Set limits"), [&](Project& project) {
            Limits limits = project.surveillance.limitsOf(pointAt(row));
            limitIn(limits, column) =
                text.trimmed().isEmpty() ? std::nullopt : std::optional(typedNumber(text.toStdString()));
            setLimits(project, pointAt(row), limits.grades);
        });
        return true;
    } catch (const Error& error) {
        messages().say(Severity::Error, error.message());
        return false;
    }
}

void LimitsTab::clearSelected() {
    workspace().edit(tr("Clear limits"), [&](Project& project) {
        std::map<std::string, Limits> cleared;
        for (const QModelIndex& cell : m_view->selectionModel()->selectedIndexes()) {
            if (const std::string point = pointAt(cell.row()); cell.column() >= firstLimitColumn) {
                limitIn(cleared.try_emplace(point, project.surveillance.limitsOf(point)).first->second,
                        cell.column())
                    .reset();
            }
        }
        for (const auto& [point, limits] : cleared) {
            setLimits(project, point, limits.grades);
        }
    });
}

void LimitsTab::askToPropose() {
    std::set<std::string> selected;
    for (const QModelIndex& cell : m_view->selectionModel()->selectedIndexes()) {
        selected.insert(pointAt(cell.row()));
    }
    auto* dialog = new FormDialog(
        this, tr("Propose limits"),
        tr("The past shows what the dam has done, not what it can bear, so check the proposals against "
           "its design. They replace the points' limits, and can be undone."));
    auto* method = dialog->add(tr("Method"), new EnumBox<LimitMethod>);
    auto* until = dialog->add(tr("Readings until"), new DayEdit(dayToJudge(workspace().record())));
    auto* scope = dialog->add(tr("Points"), new QComboBox);
    scope->addItem(tr("All"));
    if (!selected.empty()) {
        scope->addItem(tr("Those selected (%1)").arg(selected.size()));
        scope->setCurrentIndex(selected.size() > 1 ? 1 : 0);
    }
    dialog->ask(tr("Propose"), [=, this] {
        const std::vector<std::string> points = scope->currentIndex() == 0
                                                    ? workspace().record().pointNames()
                                                    : std::vector(selected.begin(), selected.end());
        workspace().jobs().submit(
            {.title = Message::tr("Proposing limits"), .owner = this},
            [project = workspace().snapshot(), points, chosen = method->value(), day = until->day()](
                const Progress&) { return proposeLimits(*project, points, chosen, {}, day); },
            [this](const ProposedLimits& proposed) {
                workspace().edit(tr("Propose limits"), [&](Project& project) {
                    for (const auto& [point, grades] : proposed.limits) {
                        setLimits(project, point, grades);
                    }
                });
                messages().say(Severity::Note, proposed.notes);
            });
    });
}

} // namespace plumbline
