#include "widgets/pages/data/instruments_tab.h"

#include "core/project/edits.h"
#include "core/record/lines.h"
#include "core/tables/care_tables.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/data/points_table.h"
#include "widgets/pages/data/series_dialogs.h"

#include <QtWidgets>

namespace plumbline {

InstrumentsTab::InstrumentsTab(Workspace& workspace)
    : DataTab(workspace),
      m_views(new QStackedWidget),
      m_loads(new TableFrame(workspace)),
      m_lines(new TableFrame(workspace)),
      m_availability(new FigureFrame(workspace)),
      m_log(new TableFrame(workspace)) {
    m_loads->setObjectName("loads");
    m_lines->setObjectName("lines");
    auto* chooser = new QTabBar;
    chooser->setObjectName("instrumentViews");
    chooser->setDrawBase(false);
    chooser->setExpanding(false);
    for (const auto& [label, view] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Points"), new PointsTable(workspace)},
                                                             {tr("Loads"), m_loads},
                                                             {tr("Lines"), m_lines},
                                                             {tr("Availability"), m_availability},
                                                             {tr("Log"), m_log}}) {
        chooser->addTab(label);
        m_views->addWidget(view);
    }
    addControl({}, chooser, {});
    addSeriesButtons();
    addLineButtons();
    setBody(m_views);
    connect(chooser, &QTabBar::currentChanged, m_views, &QStackedWidget::setCurrentIndex);
    connect(chooser, &QTabBar::currentChanged, this, &Page::invalidate);
}

void InstrumentsTab::refresh() {
    switch (m_views->currentIndex()) {
    case Loads:
        m_loads->setTable(loadsTable(workspace().record()));
        break;
    case Lines:
        m_lines->setTable(linesTable(workspace().record()));
        break;
    case Availability:
        m_availability->compute("availability");
        break;
    case Log:
        m_log->setTable(logTable(workspace().project()));
        break;
    default:
        break;
    }
}

void InstrumentsTab::addSeriesButtons() {
    const auto add = [this](const char* name, const QString& label, const QString& tip, auto ask) {
        addViewButton(name, label, tip, {Points, Loads}, [this, ask] {
            ask(workspace(), this,
                m_views->currentIndex() == Points
                    ? workspace().record().point(workspace().selection().point()).name
                    : chosenIn(*m_loads));
        });
    };
    add("derive", tr("Derive…"),
        tr("Compute a new point from this series and others, or change this one's formula."), askForFormula);
    add("rename", tr("Rename…"), tr("Give the series another name."), askToRename);
    add("role", tr("Role…"), tr("Make it a point or a load."), askForRole);
    add("retire", tr("Retire…"), tr("Record that the instrument is out of service."), askToRetire);
    add("delete", tr("Delete…"), tr("Remove the series from the project."), askToDelete);
}

void InstrumentsTab::addLineButtons() {
    addViewButton("newLine", tr("New…"), tr("Make a line of any points."), {Lines},
                  [this] { askForLine(workspace(), this, {.points = {workspace().selection().point()}}); });
    addViewButton("editLine", tr("Edit…"), tr("Change the line's name, points or order."), {Lines}, [this] {
        askForLine(workspace(), this, lineNamed(workspace().record(), chosenIn(*m_lines)));
    });
    addViewButton("deleteLine", tr("Delete"),
                  tr("Remove a line of your own. Its points get proposed lines again."), {Lines}, [this] {
                      workspace().document().edit(
                          tr("Delete a line"),
                          [line = chosenIn(*m_lines)](Project& project) { deleteLine(project, line); });
                  });
}

void InstrumentsTab::addViewButton(const char* name, const QString& label, const QString& tip,
                                   const std::vector<View>& views, const std::function<void()>& action) {
    QPushButton* button = addButton(new QPushButton(label), tip, [this, action] {
        messages().clear();
        try {
            action();
        } catch (const Error& error) {
            messages().say(Severity::Note, error.message());
        }
    });
    button->setObjectName(name);
    const auto follow = [button, views](int view) { button->setVisible(std::ranges::contains(views, view)); };
    connect(m_views, &QStackedWidget::currentChanged, button, follow);
    follow(Points);
}

std::string InstrumentsTab::chosenIn(const TableFrame& table) {
    const std::vector<int> rows = table.selectedRows();
    if (rows.size() != 1) {
        throw Error(Message::tr("Select one row first."));
    }
    return std::get<std::string>(table.table().rows.at(rows.front()).front());
}

} // namespace plumbline
