#include "widgets/pages/models/recipe_editor.h"

#include "core/models/registry.h"
#include "core/study/recipe_file.h"
#include "widgets/common/controls.h"
#include "widgets/pages/models/slot_controls.h"

#include <QtWidgets>

namespace plumbline {

RecipeEditor::RecipeEditor(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent), m_workspace(workspace), m_form(new QFormLayout) {
    auto* sheet = new QWidget;
    sheet->setLayout(m_form);
    m_form->setContentsMargins(0, 0, 8, 0);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QLabel* description = noteLabel();
    m_form->addRow(description);
    m_rowViews.emplace_back([description](const RunRequest& draft) {
        const bool changed = runNameOf(draft.recipe) != draft.recipe.name;
        description->setText(translated(changed ? Message::tr("Changed from %1").arg(draft.recipe.name)
                                                : draft.recipe.description));
    });
    addEvaluation();
    addStage(RecipeSlot::Stage::Inputs, tr("Inputs"));
    addStage(RecipeSlot::Stage::Model, tr("Model"));
    m_firstSetting = m_form->rowCount();
    connect(&workspace.selection(), &Selection::draftChanged, this, &RecipeEditor::showDraft,
            Qt::QueuedConnection);
    showDraft();
}

void RecipeEditor::addRow(const std::string& name, const QString& label, const QString& tip,
                          QWidget* control) {
    control->setObjectName(QString::fromStdString(name));
    control->setToolTip(tip);
    QLabel* title = plainLabel(label);
    title->setToolTip(tip);
    m_form->addRow(title, control);
}

void RecipeEditor::addEvaluation() {
    auto* protocol = new EnumBox<Protocol>;
    auto* effort = new EnumBox<Effort>;
    auto* seed = new QSpinBox;
    letShrink(*protocol);
    letShrink(*effort);
    seed->setRange(1, 1'000'000'000);
    seed->setKeyboardTracking(false);
    seed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(headingLabel(tr("Evaluation")));
    addRow("protocol", tr("Protocol"),
           tr("Causal learns nothing from the test period, so its scores are what you can expect of new "
              "readings. The papers' protocol lets the test period in, and serves only for comparison with "
              "them."),
           protocol);
    addRow("effort", tr("Effort"), tr("How long to search for the best factors and settings."), effort);
    addRow("seed", tr("Seed"),
           tr("The same seed repeats a run exactly. Another shows how much of a result is luck."), seed);

    connect(protocol, &QComboBox::activated, this,
            [this, protocol] { change([&](RunRequest& draft) { draft.protocol = protocol->value(); }); });
    connect(effort, &QComboBox::activated, this,
            [this, effort] { change([&](RunRequest& draft) { draft.effort = effort->value(); }); });
    connect(seed, &QSpinBox::valueChanged, this,
            [this](int value) { change([&](RunRequest& draft) { draft.seed.value = value; }); });
    m_rowViews.emplace_back([=](const RunRequest& draft) {
        const QSignalBlocker quiet(seed);
        protocol->setValue(draft.protocol);
        effort->setValue(draft.effort);
        seed->setValue(static_cast<int>(draft.seed.value));
    });
}

void RecipeEditor::addStage(RecipeSlot::Stage stage, const QString& heading) {
    m_form->addRow(headingLabel(heading));
    for (const RecipeSlot& slot : recipeSlots()) {
        if (slot.stage != stage) {
            continue;
        }
        const SlotControl control =
            controlFor(slot, [this, &slot](const std::function<RecipeSlot::Value()>& entered) {
                change([&](RunRequest& draft) { slot.set(draft.recipe, entered()); });
            });
        addRow(slot.key, translated(slot.label), translated(slot.help), control.widget);
        m_rowViews.emplace_back([this, &slot, control](const RunRequest& draft) {
            control.show(slot.get(draft.recipe));
            m_form->setRowVisible(control.widget, slot.applies(draft.recipe));
        });
    }
}

void RecipeEditor::addSetting(const Parameter& parameter) {
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, line, key = parameter.key] {
        change([&](RunRequest& draft) {
            draft.recipe.settings.erase(key);
            draft.recipe.ranges.erase(key);
            if (const QString text = line->text().trimmed(); !text.isEmpty()) {
                setRecipeField(draft.recipe, key, text.toStdString());
            }
        });
    });
    addRow(parameter.key, translated(parameter.label),
           translated(parameter.help) + '\n' +
               tr("Type a value to fix it, or a range such as 8..64 for the tuner."),
           line);
    m_settingViews.emplace_back([line, parameter](const Recipe& recipe) {
        const auto fixed = recipe.settings.find(parameter.key);
        const auto range = recipe.ranges.find(parameter.key);
        const auto rangeText = [](double from, double to) {
            return QString::number(from) + ".." + QString::number(to);
        };
        line->setText(fixed != recipe.settings.end() ? QString::number(fixed->second)
                      : range != recipe.ranges.end() ? rangeText(range->second.from, range->second.to)
                                                     : QString());
        const bool tuned = parameter.isTunable() && recipe.tuner != Tuner::None;
        line->setPlaceholderText(tuned ? rangeText(parameter.searchFrom, parameter.searchTo)
                                       : QString::number(parameter.standard));
    });
}

void RecipeEditor::change(const std::function<void(RunRequest&)>& edit) {
    RunRequest draft = m_workspace.selection().draft();
    try {
        edit(draft);
    } catch (const Error& error) {
        emit m_workspace.notify(Severity::Error, error.message());
        showDraft();
        return;
    }
    if (draft.recipe.regressor != m_workspace.selection().draft().recipe.regressor) {
        draft.recipe.settings.clear();
        draft.recipe.ranges.clear();
        if (findSlot("layers")->applies(draft.recipe) && draft.recipe.layers.empty()) {
            draft.recipe.layers = builtInRecipe(ownNetworkRegressor).layers;
        }
        draft.recipe.joint = draft.recipe.joint && findSlot("joint")->applies(draft.recipe);
    }
    m_workspace.selection().setDraft(std::move(draft));
}

void RecipeEditor::showDraft() {
    const RunRequest draft = m_workspace.selection().draft();
    if (const std::string shape =
            draft.recipe.regressor + " " + nameOf(draft.effort) + " " + nameOf(draft.recipe.guard);
        shape != m_settingsOf) {
        m_settingsOf = shape;
        m_settingViews.clear();
        while (m_form->rowCount() > m_firstSetting) {
            m_form->removeRow(m_firstSetting);
        }
        for (const Parameter& parameter : draft.recipe.makeRegressor(draft.effort)->parameters()) {
            addSetting(parameter);
        }
    }
    for (const auto& show : m_rowViews) {
        show(draft);
    }
    for (const auto& show : m_settingViews) {
        show(draft.recipe);
    }
}

} // namespace plumbline
