#include "widgets/pages/watch/inbox_tab.h"

#include "core/figures/status_figures.h"
#include "core/project/watch_edits.h"
#include "core/tables/watch_tables.h"
#include "core/watch/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/pages/watch/card_list.h"

#include <QtWidgets>

namespace plumbline {
namespace {

CardList::Card cardOf(const Incident& incident) {
    QStringList detail{incident.isNew ? InboxTab::tr("New") : InboxTab::tr("Acknowledged")};
    if (incident.grade > 0) {
        detail << InboxTab::tr("Grade %1").arg(incident.grade);
    }
    detail << InboxTab::tr("Since %1").arg(QString::fromStdString(isoDate(incident.since)));
    return {translated(Message::tr("%1: %2").arg(labelOf(incident.cause)).arg(someOf(incident.points))),
            detail.join(QStringLiteral("  ·  ")), translated(incident.why),
            incident.grade > 0 ? Ink::Alert : Ink::Warning, !incident.isNew};
}

bool holds(const Incident* incident, const std::string& point) {
    return incident && std::ranges::contains(incident->points, point);
}

} // namespace

InboxTab::InboxTab(Workspace& workspace)
    : Page(workspace),
      m_cards(new CardList),
      m_members(new QComboBox),
      m_status(headingLabel({})),
      m_acknowledge(primaryButton(tr("Acknowledge…"))),
      m_why(plainLabel()),
      m_figure(new FigureFrame(workspace)) {
    layout()->setContentsMargins({});
    m_cards->setObjectName("inbox");
    m_members->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_members->setToolTip(tr("The points of this incident"));
    m_acknowledge->setObjectName("acknowledge");
    m_acknowledge->setToolTip(tr("Record that you have seen this, with a note for the report."));
    m_why->setObjectName("why");
    m_why->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setBody(makeBody());

    connect(&workspace.lookout(), &Lookout::changed, this, &Page::invalidate);
    connect(m_acknowledge, &QPushButton::clicked, this, &InboxTab::acknowledge);
    connect(m_cards, &QListWidget::currentRowChanged, this, [this, &workspace] {
        if (const Incident* incident = currentIncident()) {
            workspace.selection().setPoint(incident->points.front());
            invalidate();
        }
    });
    connect(m_members, &QComboBox::textActivated, this,
            [&workspace](const QString& point) { workspace.selection().setPoint(point.toStdString()); });
}

QWidget* InboxTab::makeBody() {
    auto* top = new QHBoxLayout;
    top->addWidget(m_members);
    top->addWidget(m_status, 1);
    top->addWidget(m_acknowledge);
    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(4, 0, 0, 0);
    column->addLayout(top);
    column->addWidget(m_why);
    column->addWidget(m_figure, 1);
    auto* body = new QSplitter;
    body->addWidget(m_cards);
    body->addWidget(detail);
    body->setSizes({3600, 6400});
    return body;
}

void InboxTab::refresh() {
    const Lookout& lookout = workspace().lookout();
    const bool hasChanged = m_checked != lookout.latest();
    // What has come to the top of the inbox is shown without being asked for.
    const std::vector<std::string> top = m_incidents.empty() || !m_incidents.front()
                                             ? std::vector<std::string>()
                                             : m_incidents.front()->points;
    m_checked = lookout.latest();
    if (!m_checked) {
        m_incidents.clear();
        messages().clear();
        if (workspace().project().surveillance.isSetUp()) {
            showEmpty(lookout.failure().empty() ? tr("Checking…") : translated(lookout.failure()));
        } else {
            showEmpty(tr("This dam is not being watched. Surveillance judges each new reading against a "
                         "frozen model of "
                         "its point, and against any limits that you set."),
                      tr("Adopt models…"), [this] { emit adoptionRequested(); });
        }
        return;
    }
    if (hasChanged) {
        showCards();
        sayWhichDay();
        if (const Incident* first = m_incidents.front(); first && first->isNew && first->points != top) {
            workspace().selection().setPoint(first->points.front());
        }
    }
    showPoint();
}

void InboxTab::showCards() {
    const Findings& findings = m_checked->findings;
    std::vector<CardList::Card> cards;
    m_incidents.clear();
    const auto addIncidents = [&](bool isNew) {
        for (const auto* incidents : {&findings.incidents, &findings.lapses}) {
            for (const Incident& incident : *incidents) {
                if (incident.isNew == isNew) {
                    cards.push_back(cardOf(incident));
                    m_incidents.push_back(&incident);
                }
            }
        }
    };
    addIncidents(true);
    if (cards.empty()) {
        const bool isNormal = findings.verdict() == Verdict::Normal;
        cards.push_back(
            {tr("Nothing new"),
             {},
             isNormal ? tr("Every point in service has a recent reading, it was judged, and no alert stands.")
                      : tr("What is listed below still stands, and has been acknowledged."),
             isNormal ? Ink::Good : Ink::Faint});
        m_incidents.push_back(nullptr);
    }
    addIncidents(false);
    for (const Message& note : findings.notes) {
        cards.push_back({.text = translated(note), .edge = Ink::Water});
        m_incidents.push_back(nullptr);
    }
    m_cards->setCards(cards);
}

void InboxTab::sayWhichDay() {
    Lookout& lookout = workspace().lookout();
    const Findings& findings = m_checked->findings;
    const std::optional<DayRange> span = m_checked->project->record.span();
    messages().clear();
    if (lookout.looksBack()) {
        messages().say(
            Severity::Warning,
            Message::tr("This is the dam on %1, not as it stands now.").arg(isoDate(findings.asOf)));
        messages().offer(tr("Back to the present"), [&lookout] { lookout.chooseDay({}); });
    } else if (findings.count(Status::Stale) > 0 && span && span->last < findings.asOf - 30) {
        messages().say(Severity::Warning, Message::tr("The record ends on %1.").arg(isoDate(span->last)));
        messages().offer(tr("Judge as of that day"), [&lookout, span] { lookout.chooseDay(span->last); });
    }
}

const Incident* InboxTab::currentIncident() const {
    const int row = m_cards->currentRow();
    return row >= 0 && row < std::ssize(m_incidents) ? m_incidents[row] : nullptr;
}

void InboxTab::showPoint() {
    const Finding* finding = m_checked->findings.of(workspace().selection().point());
    if (!finding) {
        return;
    }
    if (!holds(currentIncident(), finding->point)) {
        const auto card = std::ranges::find_if(
            m_incidents, [&](const Incident* one) { return holds(one, finding->point); });
        const QSignalBlocker quiet(m_cards);
        m_cards->setCurrentRow(card == m_incidents.end() ? -1 : static_cast<int>(card - m_incidents.begin()));
    }
    const Incident* incident = currentIncident();
    m_members->clear();
    for (const std::string& point : incident ? incident->points : std::vector{finding->point}) {
        m_members->addItem(QString::fromStdString(point));
    }
    m_members->setCurrentText(QString::fromStdString(finding->point));
    m_members->setVisible(m_members->count() > 1);
    const Message status = statusText(*finding);
    m_status->setText(
        translated(m_members->count() > 1 ? status : Message::tr("%1: %2").arg(finding->point).arg(status)));
    m_why->setText(translated(finding->explanation()));
    m_acknowledge->setEnabled(incident && incident->isNew);
    m_figure->compute([checked = m_checked, name = finding->point](const Progress&) {
        Figure figure =
            watchFigure(*checked->project, checked->project->record.point(name), checked->findings);
        figure.notes.clear();
        return figure;
    });
}

void InboxTab::acknowledge() {
    const Incident& incident = *currentIncident();
    auto* dialog = new FormDialog(this, tr("Acknowledge %1").arg(translated(someOf(incident.points))),
                                  translated(incident.why));
    auto* note = dialog->add(tr("Note"), new QLineEdit);
    note->setPlaceholderText(tr("What was checked, and what follows"));
    dialog->add(
        {}, noteLabel(tr(
                "The note goes in the report. An alert stands until the readings are back, and is new again "
                "if it doubles, rises in grade or jumps.")));
    // What is acknowledged is what was on the screen, whatever has been imported since.
    dialog->ask(tr("Acknowledge"), [this, checked = m_checked, incident, note] {
        workspace().document().edit(tr("Acknowledge a finding"), [&](Project& project) {
            plumbline::acknowledge(project, checked->findings, incident.points,
                                   note->text().trimmed().toStdString(),
                                   incident.grade > 0 ? std::nullopt : std::optional(incident.cause));
        });
    });
}

} // namespace plumbline
