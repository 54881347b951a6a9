#pragma once

#include "core/study/recipe_fields.h"

class QComboBox;
class QWidget;

namespace plumbline {

struct SlotControl {
    QWidget* widget = nullptr;
    std::function<void(const RecipeSlot::Value&)> show;
};

/// Hears of the user's change. It is handed a function that reads the new value, or throws Error.
using SlotChanged = std::function<void(const std::function<RecipeSlot::Value()>&)>;

/// The control that the slot's kind of entry asks for. The recipe's own validation judges ranges.
SlotControl controlFor(const RecipeSlot& slot, const SlotChanged& changed);

/// Lets a box be narrower than its longest item.
void letShrink(QComboBox& box);

} // namespace plumbline
