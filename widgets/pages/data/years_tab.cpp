#include "widgets/pages/data/years_tab.h"

#include "core/tables/record_tables.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/table_frame.h"

namespace plumbline {

YearsTab::YearsTab(Workspace& workspace)
    : QSplitter(Qt::Vertical),
      m_workspace(workspace),
      m_loop(new FigureFrame(workspace)),
      m_extremes(new TableFrame(workspace)) {
    addWidget(m_loop);
    addWidget(m_extremes);
    setSizes({2000, 1000});
    connect(&workspace.selection(), &Selection::windowChanged, this, &YearsTab::refresh);
}

void YearsTab::refresh() {
    if (!isVisible() || m_workspace.point() == nullptr) {
        return;
    }
    m_loop->compute("level-loop");
    m_workspace.jobs().submit(
        {.lane = Lane::View, .owner = this},
        [point = *m_workspace.point(), window = m_workspace.selection().window()](const Progress&) {
            return yearlyTable(point, window);
        },
        [this](Table table) { m_extremes->setTable(std::move(table)); });
}

void YearsTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace plumbline
