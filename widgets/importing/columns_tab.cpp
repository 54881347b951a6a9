#include "widgets/importing/columns_tab.h"

#include "widgets/common/table_frame.h"
#include "widgets/common/table_model.h"

#include <QtWidgets>

namespace plumbline {
namespace {

Table::Row rowOf(const FoundSeries& series, const SeriesPlan& plan) {
    const Series& readings = series.point.readings;
    const bool isPoint = plan.role == Role::Point;
    const Message kind = plan.kind == PointKind{} ? Message::tr("Not stated") : plan.kind.label({});
    Table::Row row{series.point.name, labelOf(plan.role), isPoint ? kind : Message(), plan.unit,
                   Table::count(std::ssize(readings))};
    if (!readings.empty()) {
        row.insert(row.end(),
                   {Table::date(dayOf(readings.times->front())), Table::date(dayOf(readings.times->back())),
                    Table::Number{readings.values->back()}});
    }
    row.resize(8);
    row.emplace_back(plan.role == Role::Skip ? plan.reason
                     : plan.known            ? Message::tr("In the project")
                                             : Message::tr("New"));
    return row;
}

} // namespace

ColumnsTab::ColumnsTab(Workspace& workspace, ImportSession& session)
    : m_session(session),
      m_table(new TableFrame(workspace)),
      m_role(new EnumBox<Role>),
      m_quantity(new EnumBox<Quantity>),
      m_direction(new EnumBox<Direction>),
      m_unit(new QComboBox) {
    m_table->setObjectName("columns");
    m_table->view().setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_quantity->setItemText(0, tr("Not stated"));
    m_unit->setEditable(true);
    m_unit->addItems({"", "mm", "cm", "m", "L/min", "L/s", "kPa", "°C", "µε"});

    auto* settings = new QHBoxLayout;
    const auto add = [&](const QString& label, const char* name, QWidget* control) {
        auto* heading = new QLabel(label);
        heading->setBuddy(control);
        control->setObjectName(name);
        settings->addWidget(heading);
        settings->addWidget(control);
        settings->addSpacing(12);
    };
    add(tr("&Role"), "role", m_role);
    add(tr("&Quantity"), "quantity", m_quantity);
    add(tr("&Direction"), "direction", m_direction);
    add(tr("&Unit"), "unit", m_unit);
    settings->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(settings);
    column->addWidget(m_table, 1);

    connect(m_role, &QComboBox::activated, this, [this] {
        editSelected([this](ImportPlan& plan, std::size_t index) { plan.choose(index, m_role->value()); });
    });
    connect(m_quantity, &QComboBox::activated, this, [this] {
        editSelected([this](ImportPlan& plan, std::size_t index) {
            plan.series[index].kind.quantity = m_quantity->value();
        });
    });
    connect(m_direction, &QComboBox::activated, this, [this] {
        editSelected([this](ImportPlan& plan, std::size_t index) {
            plan.series[index].kind.direction = m_direction->value();
        });
    });
    const auto editUnit = [this] {
        editSelected([unit = m_unit->currentText().trimmed().toStdString()](
                         ImportPlan& plan, std::size_t index) { plan.series[index].unit = unit; });
    };
    connect(m_unit, &QComboBox::activated, this, editUnit);
    connect(m_unit->lineEdit(), &QLineEdit::textEdited, this, editUnit);
    connect(m_table->view().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ColumnsTab::showSelected);
    connect(&session, &ImportSession::changed, this, &ColumnsTab::refresh);
    refresh();
}

void ColumnsTab::refresh() {
    const FoundData& found = m_session.found();
    Table table{Message::tr("Select series, and set their role, quantity and unit above"),
                {Message::tr("Name"), Message::tr("Role"), Message::tr("Quantity"), Message::tr("Unit"),
                 Message::tr("Readings"), Message::tr("From"), Message::tr("To"), Message::tr("Last value"),
                 Message::tr("Remark")}};
    for (std::size_t i = 0; i < found.series.size(); ++i) {
        table.rows.push_back(rowOf(found.series[i], m_session.plan().series[i]));
    }
    const std::vector<int> selected = m_table->selectedRows();
    m_table->setTable(std::move(table));

    const auto& model = *static_cast<const TableModel*>(m_table->view().model());
    QItemSelection selection;
    for (const int row : selected.empty() ? std::vector{0} : selected) {
        if (row < model.rowCount()) {
            const int shown = model.shownRow(row);
            selection.select(model.index(shown, 0), model.index(shown, model.columnCount() - 1));
        }
    }
    m_table->view().selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    showSelected();
}

void ColumnsTab::showSelected() {
    const std::vector<int> rows = m_table->selectedRows();
    const std::vector<SeriesPlan>& plans = m_session.plan().series;
    const bool any = !rows.empty() && rows.front() < std::ssize(plans);
    const SeriesPlan plan = any ? plans[rows.front()] : SeriesPlan{.role = Role::Skip};
    m_role->setEnabled(any);
    m_role->setValue(plan.role);
    m_quantity->setValue(plan.kind.quantity);
    m_direction->setValue(plan.kind.direction);
    if (const QString unit = QString::fromStdString(plan.unit); unit != m_unit->currentText().trimmed()) {
        m_unit->setCurrentText(unit);
    }
    for (QWidget* control : std::initializer_list<QWidget*>{m_quantity, m_direction, m_unit}) {
        control->setEnabled(plan.role == Role::Point);
    }
}

void ColumnsTab::editSelected(const std::function<void(ImportPlan&, std::size_t)>& change) {
    m_session.editPlan([&](ImportPlan& plan) {
        for (const int row : m_table->selectedRows()) {
            change(plan, row);
        }
    });
}

} // namespace plumbline
