#include "widgets/pages/data/figure_tabs.h"

#include "core/figures/line_readings.h"
#include "core/figures/readings_figure.h"
#include "core/figures/relation_figures.h"
#include "core/record/lines.h"
#include "core/tables/record_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/series_list.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/care/correction_dialogs.h"

#include <QtWidgets>

namespace plumbline {
namespace {

std::vector<Day> daysTypedIn(const QLineEdit& field) {
    static const QRegularExpression parting(QStringLiteral(R"([\s,;，；]+)"));
    std::vector<Day> days;
    for (const QString& date : field.text().split(parting, Qt::SkipEmptyParts)) {
        days.push_back(dayOf(typedInstant(date.toStdString())));
    }
    return days;
}

QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare) {
    constexpr int whole = 10'000;
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({firstShare * whole / 100, (100 - firstShare) * whole / 100});
    return splitter;
}

} // namespace

ProcessLinesTab::ProcessLinesTab(Workspace& workspace)
    : DataTab(workspace),
      m_shown(addBox("shownSeries", tr("Show"),
                     tr("The selected point, all the points of its line, or any that you tick."))),
      m_chosen(new SeriesList),
      m_figure(new FigureFrame(workspace)) {
    refill(*m_shown, {{tr("The point"), "point"}, {tr("Its line"), "line"}, {tr("Chosen series"), "chosen"}},
           {});
    QLabel* hint = noteLabel(tr("Hold Shift and drag over readings to mask them."));
    hint->setWordWrap(false);
    addControl({}, hint, {});
    m_figure->setObjectName("processLines");
    m_chosen->hide();
    setBody(splitterOf(Qt::Horizontal, m_chosen, m_figure, 19));
    connect(m_chosen, &SeriesList::ticksChanged, this, &Page::invalidate);
    maskByDragging(workspace, *m_figure, [this] { return shownPoints(); });
}

void ProcessLinesTab::refresh() {
    const bool chooses = chosenKey(*m_shown) == "chosen";
    m_chosen->setVisible(chooses);
    if (!chooses) {
        m_figure->compute(chosenKey(*m_shown) == "line" ? "overlay" : "readings");
        return;
    }
    std::vector<std::string> ticked = m_chosen->ticked();
    std::erase_if(ticked,
                  [this](const std::string& name) { return !workspace().record().findInstrument(name); });
    m_chosen->setSeries(workspace().record(),
                        ticked.empty() ? std::vector{workspace().selection().point()} : ticked);
    FigureSubject chosen = subject();
    chosen.series = m_chosen->ticked();
    m_figure->compute([chosen](const Progress&) { return overlayFigure(chosen); });
}

std::vector<std::string> ProcessLinesTab::shownPoints() const {
    std::vector<std::string> points = m_chosen->ticked();
    std::erase_if(points, [this](const std::string& name) { return !workspace().record().findPoint(name); });
    const std::string shown = chosenKey(*m_shown);
    return shown == "chosen" ? points
           : shown == "line" ? lineOf(subject()).points
                             : std::vector{workspace().selection().point()};
}

ProfilesTab::ProfilesTab(Workspace& workspace)
    : DataTab(workspace),
      m_form(addBox("profileForm", {}, tr("Which points are set side by side."))),
      m_line(addBox("profileLine", {}, tr("The instrument line. Choosing one selects its first point."))),
      m_dates(new QLineEdit),
      m_reference(new QLineEdit),
      m_figure(new FigureFrame(workspace)) {
    refill(*m_form,
           {{tr("Along a line"), "profile"},
            {tr("Space and time"), "heat-map"},
            {tr("Down the section"), "line-profile"},
            {tr("Along the crest"), "crest-profile"},
            {tr("Uplift"), "uplift"}},
           {});
    m_line->setMinimumContentsLength(10);
    m_figure->setObjectName("profile");
    m_dates->setObjectName("profileDates");
    m_dates->setPlaceholderText(tr("highest, lowest, latest"));
    m_dates->setMinimumWidth(fontMetrics().averageCharWidth() * 30);
    m_reference->setObjectName("profileReference");
    m_reference->setPlaceholderText(tr("their zero"));
    m_reference->setFixedWidth(fontMetrics().averageCharWidth() * 14);
    addControl(tr("Dates"), m_dates, tr("The days on which the dam's shape is drawn, separated by commas."));
    addControl(tr("Relative to"), m_reference,
               tr("A date whose readings are taken off, to show the change since."));
    setBody(m_figure);

    followTimeWindow();
    for (QLineEdit* field : {m_dates, m_reference}) {
        connect(field, &QLineEdit::editingFinished, this, &Page::invalidate);
        connect(&workspace.document(), &Document::replaced, field, &QLineEdit::clear);
    }
    connect(m_line, &QComboBox::activated, this, [this, &workspace] {
        const std::vector<std::string> points = lineNamed(workspace.record(), chosenKey(*m_line)).points;
        if (!std::ranges::contains(points, workspace.selection().point())) {
            workspace.selection().setPoint(points.front());
        }
    });
}

void ProfilesTab::refresh() {
    FigureSubject shown = subject();
    std::vector<BoxItem> lines;
    for (const InstrumentLine& line : linesOf(workspace().record())) {
        lines.emplace_back(QString::fromStdString(line.name), line.name);
        if (std::ranges::contains(line.points, shown.pointName) &&
            (shown.line.empty() || line.name == chosenKey(*m_line))) {
            shown.line = line.name;
        }
    }
    refill(*m_line, lines, shown.line);
    shown.line = chosenKey(*m_line);
    const std::string form = chosenKey(*m_form);
    m_line->setEnabled(form == "profile" || form == "heat-map");
    m_dates->setEnabled(form != "heat-map");
    m_reference->setEnabled(form != "uplift");
    shown.dates = daysTypedIn(*m_dates);
    if (const std::vector<Day> reference = daysTypedIn(*m_reference); !reference.empty()) {
        shown.reference = reference.front();
    }
    m_figure->compute(std::bind_front(figureKind(form).make, shown));
}

CorrelationTab::CorrelationTab(Workspace& workspace)
    : DataTab(workspace),
      m_other(addBox("against", tr("Against"), tr("A load or another point."))),
      m_against(new FigureFrame(workspace)),
      m_loop(new FigureFrame(workspace)) {
    setBody(splitterOf(Qt::Horizontal, m_against, m_loop, 55));
    followTimeWindow();
}

void CorrelationTab::refresh() {
    std::vector<BoxItem> others;
    for (const Instrument* series : workspace().record().instruments()) {
        others.emplace_back(QString::fromStdString(series->name), series->name);
    }
    refill(*m_other, others, chosenKey(*m_other));
    FigureSubject shown = subject();
    shown.series = {chosenKey(*m_other)};
    m_against->compute([shown](const Progress&) { return againstFigure(shown); });
    m_loop->compute("level-loop");
}

YearsTab::YearsTab(Workspace& workspace)
    : DataTab(workspace), m_years(new FigureFrame(workspace)), m_extremes(new TableFrame(workspace)) {
    setBody(splitterOf(Qt::Vertical, m_years, m_extremes, 64));
    followTimeWindow();
}

void YearsTab::refresh() {
    m_years->compute("years");
    workspace().jobs().submit(
        {.lane = Lane::View, .owner = this},
        [shown = subject()](const Progress&) { return yearlyTable(shown.point(), shown.window); },
        [this](Table table) { m_extremes->setTable(std::move(table)); });
}

} // namespace plumbline
