#include "widgets/pages/models/periods_tab.h"

#include "core/figures/prediction_figures.h"
#include "core/study/pipeline.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/figure_frame.h"
#include "widgets/drawing/figure_view.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// In the order of time, under the names that periodsFigure() gives its guides.
constexpr std::array boundaryNames{"train-from", "test-from", "test-to"};
constexpr std::array boundaryFields{&RunRequest::trainFrom, &RunRequest::testFrom, &RunRequest::testTo};

} // namespace

PeriodsTab::PeriodsTab(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_figure(new FigureFrame(workspace)) {
    auto* row = new QHBoxLayout;
    const std::array labels{tr("Calibrate from"), tr("Test from"), tr("Test to")};
    for (std::size_t boundary = 0; boundary < m_dates.size(); ++boundary) {
        DayEdit* date = m_dates[boundary] = new DayEdit;
        date->setObjectName(boundaryNames[boundary]);
        date->setToolTip(
            tr("The model learns from the calibration period alone, and is scored on the test period."));
        connect(date, &DayEdit::dayChosen, this,
                [this, boundary](Day typed) { moveBoundary(boundary, typed); });
        row->addWidget(new QLabel(labels[boundary]));
        row->addWidget(date);
    }
    auto* reset = new QPushButton(tr("Reset"));
    reset->setToolTip(tr("Calibrate on the first four fifths of the readings, and test on the last."));
    connect(reset, &QPushButton::clicked, this, &PeriodsTab::resetBoundaries);
    row->addStretch();
    row->addWidget(reset);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addLayout(row);
    column->addWidget(m_figure, 1);
    connect(&m_figure->view(), &FigureView::guideMoved, this, [this](const std::string& handle, double x) {
        const auto day = static_cast<Day>(std::lround(std::clamp<double>(x, earliestDay, latestDay)));
        moveBoundary(std::ranges::find(boundaryNames, handle) - boundaryNames.begin(), day);
    });
}

void PeriodsTab::showPeriodsOf(const RunRequest& request) {
    const bool selectedIsTarget = std::ranges::contains(request.targets, m_workspace.selection().point());
    const std::string point = selectedIsTarget ? m_workspace.selection().point() : request.targets.front();
    m_workspace.jobs().submit(
        {.lane = Lane::View,
         .owner = this,
         .failed =
             [this](const Message& why) {
                 m_figure->showEmpty(translated(why), tr("Reset the periods"), [this] { resetBoundaries(); });
             }},
        [project = m_workspace.snapshot(), request, point](const Progress& /*progress*/) {
            const Periods periods = periodsFor(project->record, request);
            return std::pair{periods,
                             periodsFigure(project->record.point(point), project->record.damType, periods)};
        },
        [this, request](std::pair<Periods, Figure> result) {
            const std::array days{result.first.train.first, result.first.test.first, result.first.test.last};
            for (std::size_t boundary = 0; boundary < days.size(); ++boundary) {
                m_dates[boundary]->setDay((request.*boundaryFields[boundary]).value_or(days[boundary]));
            }
            m_figure->setFigure(std::move(result.second));
        });
}

void PeriodsTab::moveBoundary(std::size_t boundary, Day day) {
    RunRequest draft = m_workspace.selection().draft();
    draft.*boundaryFields.at(boundary) = day;
    m_workspace.selection().setDraft(std::move(draft));
}

void PeriodsTab::resetBoundaries() {
    RunRequest draft = m_workspace.selection().draft();
    for (const auto field : boundaryFields) {
        (draft.*field).reset();
    }
    m_workspace.selection().setDraft(std::move(draft));
}

} // namespace plumbline
