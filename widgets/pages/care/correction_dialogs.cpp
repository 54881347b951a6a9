#include "widgets/pages/care/correction_dialogs.h"

#include "core/figures/traces.h"
#include "core/project/edits.h"
#include "core/watch/data_care.h"
#include "core/watch/wording.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/series_list.h"
#include "widgets/drawing/figure_view.h"

#include <QtWidgets>

namespace plumbline {
namespace {

struct CareDialog {
    Q_DECLARE_TR_FUNCTIONS(CareDialog)
};

std::function<void(Project&)> recording(Correction correction, const QLineEdit& note) {
    correction.note = note.text().trimmed().toStdString();
    return [correction](Project& project) { recordCorrection(project, correction); };
}

void askForMaskOf(Workspace& workspace, QWidget* parent, const std::vector<std::string>& series,
                  const Correction& draft) {
    auto* dialog = new FormDialog(
        parent, CareDialog::tr("Mask readings"),
        CareDialog::tr("Masked readings stay in the project, but no model or check sees them."));
    auto* first = dialog->add(CareDialog::tr("From"), new DayEdit);
    auto* last = dialog->add(CareDialog::tr("To"), new DayEdit(dayOf(draft.last)));
    first->setInstant(draft.first);
    auto* reason = dialog->add(CareDialog::tr("Reason"), new QLineEdit);
    auto* list = dialog->add(CareDialog::tr("Series"), new SeriesList);
    list->setSeries(workspace.record(), series);
    dialog->askToEdit(CareDialog::tr("Mask"), workspace, CareDialog::tr("Mask readings"), [=] {
        const Correction mask{.first = first->instant(),
                              .last = last->lastInstant(),
                              .note = reason->text().trimmed().toStdString()};
        return [mask, names = list->ticked()](Project& project) { maskReadings(project, names, mask); };
    });
}

/// Of an estimated offset.
constexpr int offsetDigits = 4;

void estimateInto(QLineEdit* offset, FormDialog* dialog, Workspace& workspace, const std::string& point,
                  Day day) {
    dialog->messages().say(Severity::Note, CareDialog::tr("Estimating…"));
    workspace.jobs().submit(
        {.lane = Lane::View,
         .owner = dialog,
         .failed = [dialog](const Message& failure) { dialog->messages().say(Severity::Error, failure); }},
        [project = workspace.snapshot(), point, day](const Progress& progress) {
            return estimateOffset(project->record, point, day, progress);
        },
        [dialog, offset, unit = workspace.record().point(point).unit](OffsetEstimate estimate) {
            offset->setText(QString::number(estimate.offset, 'g', offsetDigits));
            dialog->messages().say(Severity::Note, Message::tr("The offset is %1, give or take %2.")
                                                       .arg(signedAmount(estimate.offset, unit))
                                                       .arg(amount(estimate.margin, unit)));
        });
}

} // namespace

void askForMask(Workspace& workspace, QWidget* parent, const Correction& draft) {
    askForMaskOf(workspace, parent, {draft.series}, draft);
}

void maskByDragging(Workspace& workspace, FigureFrame& figure,
                    const std::function<std::vector<std::string>()>& shown) {
    QObject::connect(&figure.view(), &FigureView::rangeMarked, &figure,
                     [&workspace, &figure, shown](double from, double to) {
                         askForMaskOf(workspace, &figure, shown(),
                                      {.first = startOf(static_cast<Day>(std::ceil(from))),
                                       .last = startOf(static_cast<Day>(std::floor(to)))});
                     });
}

void askForReplacement(Workspace& workspace, QWidget* parent, const Correction& draft) {
    auto* dialog = new FormDialog(
        parent, CareDialog::tr("Sensor replacement at %1").arg(QString::fromStdString(draft.series)),
        CareDialog::tr("The offset is taken off every reading from this day on. Record it only if "
                       "the instrument was replaced or re-zeroed: it would hide a real movement."));
    auto* day = dialog->add(CareDialog::tr("First day of the new sensor"), new DayEdit(dayOf(draft.first)));
    auto* offset = dialog->add(
        translated(
            withUnit(Message::tr("It reads higher by"), workspace.record().instrument(draft.series).unit)),
        numberEdit(std::isnan(draft.offset)
                       ? std::nullopt
                       : std::optional(QString::number(draft.offset, 'g', offsetDigits).toDouble())));
    if (workspace.record().findPoint(draft.series)) {
        auto* estimate =
            dialog->add(QStringLiteral(" "), new QPushButton(CareDialog::tr("Estimate from the readings")));
        estimate->setObjectName("estimate");
        estimate->setAutoDefault(false);
        QObject::connect(estimate, &QPushButton::clicked, dialog,
                         [&workspace, point = draft.series, dialog, offset, day] {
                             estimateInto(offset, dialog, workspace, point, day->validDay());
                         });
    }
    auto* note = dialog->add(CareDialog::tr("Note"), new QLineEdit);
    dialog->askToEdit(CareDialog::tr("Record"), workspace, CareDialog::tr("Record a sensor replacement"),
                      [series = draft.series, day, offset, note] {
                          return recording({.kind = Correction::Kind::Replacement,
                                            .series = series,
                                            .first = startOf(day->day()),
                                            .offset = numberIn(*offset).value_or(missing)},
                                           *note);
                      });
}

void askForEvent(Workspace& workspace, QWidget* parent, const Correction& draft) {
    auto* dialog = new FormDialog(
        parent, CareDialog::tr("Mark an event"),
        CareDialog::tr("An event is drawn on the time axis. It changes no reading and no model."));
    auto* day = dialog->add(CareDialog::tr("Date"), new DayEdit(dayOf(draft.first)));
    auto* text = dialog->add(CareDialog::tr("What happened"), new QLineEdit);
    auto* concerns = dialog->add(CareDialog::tr("It concerns"), new QComboBox);
    concerns->addItem(CareDialog::tr("The whole dam"));
    if (workspace.record().findPoint(draft.series)) {
        concerns->addItem(QString::fromStdString(draft.series));
    }
    dialog->askToEdit(CareDialog::tr("Mark"), workspace, CareDialog::tr("Mark an event"),
                      [point = draft.series, day, text, concerns] {
                          return recording({Correction::Kind::Event,
                                            concerns->currentIndex() == 0 ? "" : point, startOf(day->day())},
                                           *text);
                      });
}

} // namespace plumbline
