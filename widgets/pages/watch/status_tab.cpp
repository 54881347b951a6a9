#include "widgets/pages/watch/status_tab.h"

#include "core/figures/traces.h"
#include "core/figures/watch_figures.h"
#include "core/tables/watch_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"

#include <QtWidgets>

namespace plumbline {

namespace {

/// A small map has no room for every name, and must not drop those that matter.
Figure withoutNormalLabels(Figure map) {
    for (Trace& trace : map.panels.front().traces) {
        if (trace.name == labelOf(Status::Ok)) {
            trace.labels.clear();
        }
    }
    return map;
}

} // namespace

StatusTab::StatusTab(Workspace& workspace)
    : Page(workspace),
      m_asOf(new DayEdit),
      m_summary(new QLabel),
      m_why(plainLabel()),
      m_acknowledge(new QPushButton(tr("Acknowledge…"))),
      m_list(new TableFrame(workspace)),
      m_map(new FigureFrame(workspace)),
      m_track(new FigureFrame(workspace)) {
    layout()->setContentsMargins(0, 6, 0, 0);
    m_asOf->setObjectName("asOf");
    m_list->setObjectName("findings");
    m_acknowledge->setObjectName("acknowledge");
    addControl(tr("As of"), m_asOf,
               tr("Readings after this day are ignored, and silence is counted up to it."));
    addControl({}, m_summary, {});
    addButton(m_acknowledge,
              tr("Record that you have seen the selected point's finding, with a note for the report."),
              [this] { acknowledge(); });
    addButton(new QPushButton(tr("Limits…")), tr("Set fixed limits on the selected point's readings."),
              [this] { editLimits(); })
        ->setObjectName("limits");
    setBody(makeBody());

    resetDay();
    connect(&workspace.document(), &Document::replaced, this, &StatusTab::resetDay);
    connect(m_asOf, &DayEdit::dayChosen, this, &Page::invalidate);
    connect(m_list, &TableFrame::rowChosen, this,
            [this, &workspace](int row) { workspace.selection().setPoint(m_findings.points.at(row).point); });
}

QWidget* StatusTab::makeBody() {
    m_map->setCompact();
    // The whole sentence stands below the list.
    m_list->view().setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* overview = new QSplitter;
    overview->addWidget(m_list);
    overview->addWidget(m_map);
    overview->setSizes({550, 450});
    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins({});
    column->addWidget(m_why);
    column->addWidget(m_track, 1);
    auto* body = new QSplitter(Qt::Vertical);
    body->addWidget(overview);
    body->addWidget(detail);
    body->setSizes({400, 600});
    return body;
}

void StatusTab::resetDay() {
    // A simulated dam has no today.
    const Record& record = workspace().record();
    m_asOf->setDay(record.simulated && record.span() ? record.span()->last : today());
    showFindings({});
}

void StatusTab::refresh() {
    const Day asOf = m_asOf->validDay();
    if (m_judged.isSameObject(workspace().snapshot()) && m_findings.asOf == asOf) {
        workspace().jobs().cancelOwnedBy(this);
        showPoint();
        return;
    }
    m_acknowledge->setEnabled(false);
    const Shared<Project> project = workspace().snapshot();
    workspace().jobs().submit(
        {.lane = Lane::View,
         .owner = this,
         .failed = [this](const Message& failure) { showEmpty(translated(failure)); }},
        [project, asOf](const Progress& progress) {
            return check(project->record, project->surveillance, asOf, progress);
        },
        [this, project](Findings findings) {
            m_judged = project;
            showFindings(std::move(findings));
            showPoint();
        });
}

void StatusTab::showFindings(Findings findings) {
    m_findings = std::move(findings);
    m_mappedKind.reset();
    Table table = findingsTable(m_findings);
    table.notes.clear();
    m_list->setTable(std::move(table));
    QHeaderView* header = m_list->view().horizontalHeader();
    header->setSectionResizeMode(header->count() - 1, QHeaderView::Stretch);
    QStringList counts;
    for (const auto& status : enumNames<Status>()) {
        if (const Index count = m_findings.count(status.value); count > 0) {
            counts << tr("%1: %2").arg(translated(status.label)).arg(count);
        }
    }
    m_summary->setText(counts.join(QStringLiteral("  ·  ")));

    messages().say(Severity::Warning, m_findings.notes);
    const std::optional<DayRange> span = m_judged->record.span();
    if (m_findings.notes.empty() && m_findings.count(Status::Stale) > 0 && span &&
        span->last < m_findings.asOf - 30) {
        messages().say(Severity::Warning, Message::tr("The record ends on %1.").arg(isoDate(span->last)));
        messages().offer(tr("Judge as of that day"), [this, span] {
            m_asOf->setDay(span->last);
            invalidate();
        });
    }
}

void StatusTab::showPoint() {
    const Finding* finding = m_findings.of(workspace().selection().point());
    if (!finding) {
        return;
    }
    const Point& point = m_judged->record.point(finding->point);
    m_list->selectRow(static_cast<int>(finding - m_findings.points.data()));
    m_why->setText(tr("%1: %2").arg(QString::fromStdString(point.name), translated(finding->explanation())));
    m_acknowledge->setEnabled(finding->canBeAcknowledged() && !finding->acknowledgement);
    if (m_mappedKind != point.kind) {
        m_mappedKind = point.kind;
        m_map->setFigure(withoutNormalLabels(statusMap(m_judged->record, point.kind, m_findings)));
    }
    if (const auto track = m_findings.tracks.find(point.name); track != m_findings.tracks.end()) {
        m_track->compute([project = m_judged, point, followed = track->second](const Progress&) {
            Figure figure = watchFigure(*project, point, followed);
            figure.notes.clear();
            return figure;
        });
    } else {
        m_track->showEmpty(
            tr("Adopt a model, with the button above, to judge this point's readings against it."));
    }
}

void StatusTab::acknowledge() {
    const Finding finding = *m_findings.of(workspace().selection().point());
    auto* dialog = new FormDialog(this, tr("Acknowledge %1").arg(QString::fromStdString(finding.point)),
                                  translated(finding.why));
    auto* note = dialog->add(tr("Note"), new QLineEdit);
    note->setPlaceholderText(tr("What was checked, and what follows"));
    dialog->add({}, noteLabel(tr("The status stays as it is, and the note goes in the report.")));
    dialog->ask(tr("Acknowledge"), [this, finding, note] {
        workspace().document().edit(tr("Acknowledge a finding"), [&](Project& project) {
            project.surveillance.acknowledgements.push_back(
                finding.acknowledged(m_asOf->validDay(), note->text().trimmed().toStdString()));
        });
    });
}

void StatusTab::editLimits() {
    const Point* point = workspace().point();
    if (!point) {
        return;
    }
    const Limits limits = workspace().project().surveillance.limitsOf(point->name);
    auto* dialog = new FormDialog(
        this, tr("Limits of %1").arg(QString::fromStdString(point->name)),
        tr("A single reading beyond a limit is an alert, whatever the model says. Limits apply "
           "to daily means, after the offsets of replaced sensors are removed."));
    const auto addLimit = [&](const Message& label, std::optional<double> limit) {
        return dialog->add(translated(withUnit(label, point->unit)), numberEdit(limit, tr("none")));
    };
    const QLineEdit* upper = addLimit(Message::tr("Upper limit"), limits.upper);
    const QLineEdit* lower = addLimit(Message::tr("Lower limit"), limits.lower);
    dialog->ask(tr("Set limits"), [this, name = point->name, lower, upper] {
        workspace().document().edit(tr("Set limits"), [&](Project& project) {
            project.surveillance.setLimits(name, {numberIn(*lower), numberIn(*upper)});
        });
    });
}

} // namespace plumbline
