#include "widgets/pages/data/profiles_tab.h"

#include "core/figures/yearly_figures.h"
#include "widgets/common/figure_frame.h"

#include <QtWidgets>

namespace plumbline {

ProfilesTab::ProfilesTab(Workspace& workspace)
    : m_workspace(workspace),
      m_dates(new QLineEdit),
      m_line(new FigureFrame(workspace)),
      m_crest(new FigureFrame(workspace)) {
    m_dates->setObjectName("profileDates");
    m_dates->setPlaceholderText(
        tr("YYYY-MM-DD, YYYY-MM-DD, … or leave it empty for the highest, lowest and latest reading"));
    m_dates->setToolTip(tr("The days on which the dam's shape is drawn, separated by commas."));
    auto* dates = new QFormLayout;
    dates->addRow(tr("Dates"), m_dates);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addLayout(dates, 0, 0, 1, 2);
    grid->addWidget(m_line, 1, 0);
    grid->addWidget(m_crest, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);

    connect(m_dates, &QLineEdit::editingFinished, this, &ProfilesTab::refresh);
    connect(&workspace.selection(), &Selection::windowChanged, this, &ProfilesTab::refresh);
    connect(&workspace.document(), &Document::replaced, m_dates, &QLineEdit::clear);
}

void ProfilesTab::refresh() {
    const Selection& selection = m_workspace.selection();
    const FigureSubject subject{
        .project = m_workspace.snapshot(), .pointName = selection.point(), .window = selection.window()};
    const QStringList dates = m_dates->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    for (const auto& [frame, profile] :
         {std::pair(m_line, &plumbLineProfile), std::pair(m_crest, &crestProfile)}) {
        frame->compute([subject, dates, make = profile](const Progress&) {
            FigureSubject dated = subject;
            for (const QString& date : dates) {
                dated.dates.push_back(parseIsoDate(date.toStdString()));
            }
            return make(dated);
        });
    }
}

} // namespace plumbline
