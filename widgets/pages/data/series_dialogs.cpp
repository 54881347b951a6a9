#include "widgets/pages/data/series_dialogs.h"

#include "core/base/plain_text.h"
#include "core/project/edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/form_dialog.h"

#include <QtWidgets>

namespace plumbline {
namespace {

struct SeriesDialog {
    Q_DECLARE_TR_FUNCTIONS(SeriesDialog)
};

QLineEdit* textEdit(const std::string& text) {
    return new QLineEdit(QString::fromStdString(text));
}

/// A box of every series, whose choice is put into a field at its cursor.
QComboBox* inserterInto(QLineEdit* field, const Record& record) {
    auto* box = new QComboBox;
    box->setPlaceholderText(SeriesDialog::tr("a point or a load"));
    for (const Instrument* series : record.instruments()) {
        box->addItem(QString::fromStdString(series->name));
    }
    QObject::connect(box, &QComboBox::textActivated, field, [field, box](const QString& name) {
        field->insert(u'[' + name + u']');
        field->setFocus(Qt::PopupFocusReason);
        box->setCurrentIndex(-1);
    });
    return box;
}

} // namespace

void askToRename(Workspace& workspace, QWidget* parent, const std::string& series) {
    const QString title = SeriesDialog::tr("Rename %1").arg(QString::fromStdString(series));
    auto* dialog = new FormDialog(
        parent, title,
        SeriesDialog::tr("Its runs, models and limits follow, and so do later files that use the old name."));
    auto* name = dialog->add(SeriesDialog::tr("New name"), textEdit(series));
    dialog->askToEdit(
        SeriesDialog::tr("Rename"), workspace, title,
        [series, name] {
            return [series, newName = name->text().toStdString()](Project& project) {
                renameSeries(project, series, newName);
            };
        },
        [&workspace, name] {
            if (const Point* point = workspace.record().findPoint(name->text().toStdString())) {
                workspace.selection().setPoint(point->name);
            }
        });
}

void askForRole(Workspace& workspace, QWidget* parent, const std::string& series) {
    const QString title = SeriesDialog::tr("Role of %1").arg(QString::fromStdString(series));
    auto* dialog = new FormDialog(
        parent, title,
        SeriesDialog::tr("A point is modelled and watched; a load is what models predict from. A point that "
                         "becomes a load loses its runs, model and limits."));
    auto* role = dialog->add(SeriesDialog::tr("Role"), new EnumBox<Role>);
    role->removeItem(role->findData(static_cast<int>(Role::Skip)));
    auto* unit = dialog->add(SeriesDialog::tr("Unit"), new QLineEdit);
    auto* aggregate = dialog->add(SeriesDialog::tr("A day's value"), new EnumBox<DailyAggregate>);
    auto* gaps = dialog->add(SeriesDialog::tr("Days not read"), new EnumBox<GapFill>);
    const auto showLoad = [=](const Load& load) {
        unit->setText(QString::fromStdString(load.unit));
        aggregate->setValue(load.aggregate);
        gaps->setValue(load.gapFill);
        for (QWidget* field : std::initializer_list<QWidget*>{unit, aggregate, gaps}) {
            field->setEnabled(role->value() != Role::Point);
        }
    };
    const Instrument instrument = workspace.record().instrument(series);
    const Load* load = workspace.record().findLoad(series);
    role->setValue(load ? roleOf(load->kind) : Role::Point);
    showLoad(load ? *load : Load{instrument});
    QObject::connect(role, &QComboBox::activated, role, [=] {
        showLoad(Load::of(loadKindOf(role->value()).value_or(LoadKind::Other), instrument));
    });

    dialog->askToEdit(SeriesDialog::tr("Change"), workspace, title, [=] {
        Load described{{series, unit->text().trimmed().toStdString()}, {}, gaps->value()};
        described.aggregate = aggregate->value();
        return [described, kind = loadKindOf(role->value())](Project& project) {
            setRole(project, described.name, kind);
            if (kind) {
                describeLoad(project, described);
            }
        };
    });
}

void askToRetire(Workspace& workspace, QWidget* parent, const std::string& series) {
    const Instrument& instrument = workspace.record().instrument(series);
    const QString title = SeriesDialog::tr("Retire %1").arg(QString::fromStdString(series));
    auto* dialog = new FormDialog(parent, title,
                                  SeriesDialog::tr("Its history stays, but nobody waits for its readings any "
                                                   "more. Clear the date to return it to service."));
    const Day afterLast = dayOf(instrument.readings.empty() ? now() : instrument.readings.times->back()) + 1;
    auto* day = dialog->add(SeriesDialog::tr("Out of service from"),
                            new DayEdit(instrument.retired.value_or(afterLast)));
    dialog->askToEdit(SeriesDialog::tr("Record"), workspace, title, [series, day] {
        const std::optional<Day> from =
            day->text().trimmed().isEmpty() ? std::nullopt : std::optional(day->day());
        return [series, from](Project& project) { retireSeries(project, series, from); };
    });
}

void askToDelete(Workspace& workspace, QWidget* parent, const std::string& series) {
    const QString title = SeriesDialog::tr("Delete %1").arg(QString::fromStdString(series));
    auto* dialog = new FormDialog(
        parent, title,
        translated(Message::tr("%1 leaves the project with its %2 readings and its results, and later files "
                               "will not bring it back. To keep its history, retire it instead.")
                       .arg(series)
                       .arg(workspace.record().instrument(series).readings.size())));
    dialog->askToEdit(SeriesDialog::tr("Delete"), workspace, title,
                      [series] { return [series](Project& project) { deleteSeries(project, series); }; });
}

void askForFormula(Workspace& workspace, QWidget* parent, const std::string& series) {
    const Point* point = workspace.record().findPoint(series);
    const bool derived = point && point->isDerived();
    const QString title = SeriesDialog::tr("Derive a point");
    auto* dialog = new FormDialog(
        parent, title,
        SeriesDialog::tr("Its readings follow from other series, whose names stand in square brackets. For "
                         "example:\n\n[IP1] + [PL1]\n([UP1] - [tailwater]) / ([level] - [tailwater])\n320.5 "
                         "+ 0.0021 * (2650^2 - [F1]^2) / 1000"));
    auto* name = dialog->add(SeriesDialog::tr("Name"), textEdit(derived ? series : ""));
    name->setReadOnly(derived);
    auto* formula =
        dialog->add(SeriesDialog::tr("Formula"), textEdit(derived ? point->formula : '[' + series + ']'));
    dialog->add(SeriesDialog::tr("Insert"), inserterInto(formula, workspace.record()));
    dialog->askToEdit(
        SeriesDialog::tr("Derive"), workspace, title,
        [name, formula] {
            return [newName = name->text().toStdString(), text = formula->text().toStdString()](
                       Project& project) { derivePoint(project, newName, text); };
        },
        [&workspace, name] {
            workspace.selection().setPoint(workspace.record().point(name->text().toStdString()).name);
        });
}

void askForLine(Workspace& workspace, QWidget* parent, const InstrumentLine& line) {
    const QString title = SeriesDialog::tr("Instrument line");
    auto* dialog = new FormDialog(
        parent, title,
        SeriesDialog::tr(
            "The points of a wire, a gallery or a plumb line, in their order, separated by semicolons."));
    auto* name = dialog->add(SeriesDialog::tr("Name"), textEdit(line.name));
    auto* points = dialog->add(SeriesDialog::tr("Points"), new QLineEdit(namesText(line.points)));
    dialog->askToEdit(SeriesDialog::tr("Store"), workspace, title, [former = line.name, name, points] {
        return
            [former, changed = InstrumentLine{name->text().toStdString(),
                                              listedNames(points->text().toStdString())}](Project& project) {
                if (std::ranges::contains(project.record.lines, former, &InstrumentLine::name) &&
                    former != changed.name) {
                    deleteLine(project, former);
                }
                setLine(project, changed);
            };
    });
}

} // namespace plumbline
