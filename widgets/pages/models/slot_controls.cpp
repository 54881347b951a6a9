#include "widgets/pages/models/slot_controls.h"

#include "core/base/number_text.h"
#include "core/base/plain_text.h"
#include "widgets/common/form_dialog.h"
#include "widgets/state/text.h"

#include <QtWidgets>

namespace plumbline {
namespace {

using SlotValue = RecipeSlot::Value;

SlotControl choiceControl(const RecipeSlot& slot, const SlotChanged& changed) {
    auto* box = new QComboBox;
    for (const RecipeSlot::Option& option : slot.options) {
        box->addItem(translated(option.label), QString::fromStdString(option.name));
    }
    letShrink(*box);
    QObject::connect(box, &QComboBox::activated, box, [box, changed] {
        changed([box] { return box->currentData().toString().toStdString(); });
    });
    return {box, [box](const SlotValue& name) {
                box->setCurrentIndex(box->findData(QString::fromStdString(std::get<std::string>(name))));
            }};
}

SlotControl switchControl(const SlotChanged& changed) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [changed](bool on) { changed([on] { return on; }); });
    return {box, [box](const SlotValue& on) { box->setChecked(std::get<bool>(on)); }};
}

SlotControl numberControl(const SlotChanged& changed) {
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, changed] {
        changed([line] { return typedNumber(line->text().toStdString()); });
    });
    return {line, [line](const SlotValue& number) {
                line->setText(QString::number(std::get<double>(number), 'g', 12));
            }};
}

SlotControl optionalCountControl(const SlotChanged& changed) {
    auto* line = new QLineEdit;
    line->setPlaceholderText(translated(Message::tr("automatic")));
    QObject::connect(line, &QLineEdit::editingFinished, line,
                     [line, changed] { changed([line] { return numberIn(*line).value_or(missing); }); });
    return {line, [line](const SlotValue& value) {
                const double count = std::get<double>(value);
                line->setText(std::isnan(count) ? QString() : QString::number(count));
            }};
}

SlotControl namesControl(const SlotChanged& changed) {
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, changed] {
        changed([line] { return listedNames(line->text().toStdString()); });
    });
    return {line,
            [line](const SlotValue& names) { line->setText(namesText(std::get<RecipeSlot::Names>(names))); }};
}

/// Factors are ticked on their own page. Here they can only be forgotten.
SlotControl forgetControl(const SlotChanged& changed) {
    auto* button = new QPushButton(translated(Message::tr("Forget")));
    QObject::connect(button, &QPushButton::clicked, button,
                     [changed] { changed([] { return std::vector<RecipeSlot::Names>(); }); });
    return {button, [](const SlotValue& /*kept*/) {}};
}

} // namespace

SlotControl controlFor(const RecipeSlot& slot, const SlotChanged& changed) {
    switch (slot.entry) {
    case RecipeSlot::Entry::Choice:
        return choiceControl(slot, changed);
    case RecipeSlot::Entry::Switch:
        return switchControl(changed);
    case RecipeSlot::Entry::Number:
    case RecipeSlot::Entry::Count:
        return numberControl(changed);
    case RecipeSlot::Entry::OptionalCount:
        return optionalCountControl(changed);
    case RecipeSlot::Entry::Names:
        return namesControl(changed);
    case RecipeSlot::Entry::FactorsByMode:
        break;
    }
    return forgetControl(changed);
}

void letShrink(QComboBox& box) {
    box.view()->setMinimumWidth(box.sizeHint().width());
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(10);
}

} // namespace plumbline
