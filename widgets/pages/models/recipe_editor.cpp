#include "widgets/pages/models/recipe_editor.h"

#include "core/models/registry.h"
#include "core/study/recipe_file.h"
#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// A control for one type of value: how it shows a value, and how it tells of the user's change.
template <class T>
struct Control {
    QWidget* widget;
    std::function<void(const T&)> show;
};

void letShrink(QComboBox& box) {
    box.view()->setMinimumWidth(box.sizeHint().width());
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(10);
}

template <NamedEnum Enum>
Control<Enum> makeControl(const std::function<void(Enum)>& changed) {
    auto* box = new EnumBox<Enum>;
    letShrink(*box);
    QObject::connect(box, &QComboBox::activated, box, [box, changed] { changed(box->value()); });
    return {box, [box](Enum value) { box->setValue(value); }};
}

Control<bool> makeControl(const std::function<void(bool)>& changed) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, changed);
    return {box, [box](bool value) { box->setChecked(value); }};
}

/// A number that is typed. The recipe's own validation judges its range when it is trained.
template <class Number>
    requires std::is_arithmetic_v<Number>
Control<Number> makeControl(const std::function<void(Number)>& changed) {
    auto* box = new QSpinBox;
    box->setRange(1, 1'000'000'000);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     [changed](int value) { changed(static_cast<Number>(value)); });
    return {box, [box](Number value) {
                const QSignalBlocker quiet(box);
                box->setValue(static_cast<int>(value));
            }};
}

/// The only slot that holds a name is the regressor.
Control<std::string> makeControl(const std::function<void(std::string)>& changed) {
    auto* box = new QComboBox;
    for (const RegressorEntry& entry : regressors()) {
        box->addItem(translated(entry.label), QString::fromStdString(entry.name));
    }
    letShrink(*box);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, changed] { changed(box->currentData().toString().toStdString()); });
    return {box, [box](const std::string& name) {
                box->setCurrentIndex(box->findData(QString::fromStdString(name)));
            }};
}

Control<std::vector<std::string>> makeControl(const std::function<void(std::vector<std::string>)>& changed) {
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, changed] {
        std::vector<std::string> names;
        for (const QString& name :
             line->text().split(QRegularExpression(QStringLiteral("[;；]")), Qt::SkipEmptyParts)) {
            names.push_back(name.trimmed().toStdString());
        }
        std::erase(names, "");
        changed(names);
    });
    return {line, [line](const std::vector<std::string>& names) {
                QStringList texts;
                std::ranges::transform(names, std::back_inserter(texts), QString::fromStdString);
                line->setText(texts.join("; "));
            }};
}

bool isDecomposed(const Recipe& recipe) {
    return recipe.decomposition.method != Decomposition::None;
}

bool hasNeighbours(const Recipe& recipe) {
    return recipe.neighbours != Neighbours::None;
}

bool canFitJointly(const Recipe& recipe) {
    return regressorNamed(recipe.regressor).make({})->fitsJointly();
}

} // namespace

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
    addInputs();
    addModel();
    m_firstSetting = m_form->rowCount();
    connect(&workspace.selection(), &Selection::draftChanged, this, &RecipeEditor::showDraft,
            Qt::QueuedConnection);
    showDraft();
}

template <class Field>
void RecipeEditor::addRow(const char* name, const QString& label, const QString& tip, Field field,
                          Condition applies) {
    using Value = std::remove_cvref_t<std::invoke_result_t<Field, RunRequest&>>;
    const Control<Value> control = makeControl(std::function<void(Value)>(
        [this, field](const Value& value) { change([&](RunRequest& draft) { field(draft) = value; }); }));
    control.widget->setObjectName(name);
    control.widget->setToolTip(tip);
    m_form->addRow(label, control.widget);
    m_form->labelForField(control.widget)->setToolTip(tip);
    m_rowViews.emplace_back([this, control, field, applies = std::move(applies)](const RunRequest& draft) {
        control.show(field(draft));
        m_form->setRowVisible(control.widget, !applies || applies(draft.recipe));
    });
}

void RecipeEditor::addEvaluation() {
    m_form->addRow(headingLabel(tr("Evaluation")));
    addRow("protocol", tr("Protocol"),
           tr("Causal learns nothing from the test period, so its scores are what you can expect of new "
              "readings. "
              "The papers' protocol lets the test period in, and serves only for comparison with them."),
           [](auto& draft) -> auto& { return draft.protocol; });
    addRow("effort", tr("Effort"), tr("How long to search for the best factors and settings."),
           [](auto& draft) -> auto& { return draft.effort; });
    addRow("seed", tr("Seed"),
           tr("The same seed repeats a run exactly. Another shows how much of a result is luck."),
           [](auto& draft) -> auto& { return draft.seed.value; });
}

void RecipeEditor::addInputs() {
    m_form->addRow(headingLabel(tr("Inputs")));
    addRow("factors", tr("Load factors"),
           tr("How the reservoir level, the temperature and the dam's age enter the model. HST uses the "
              "seasons, and HSTT adds the filtered air temperature. HTT, HTAT and HTHT use its means over 30 "
              "days, 180 days or the point's own lag. Delayed filters both the level and the air."),
           [](auto& draft) -> auto& { return draft.recipe.factors; });
    addRow("neighbours", tr("Neighbours"),
           tr("Other points whose readings of the same day help to predict this one. They follow a zone that "
              "drifts, "
              "so such a model checks an instrument, not the dam."),
           [](auto& draft) -> auto& { return draft.recipe.neighbours; });
    addRow(
        "exclude", tr("Except"), tr("Points that never serve as neighbours, separated by semicolons."),
        [](auto& draft) -> auto& { return draft.recipe.exclude; }, hasNeighbours);
    addRow("ownPast", tr("Own past"),
           tr("Use the point's previous reading. That forecasts well, but follows a fault too."),
           [](auto& draft) -> auto& { return draft.recipe.ownPast; });
    addRow("decomposition", tr("Decomposition"),
           tr("Split the readings into slow and fast modes, and fit a model to each."),
           [](auto& draft) -> auto& { return draft.recipe.decomposition.method; });
    addRow(
        "modeCount", tr("Most modes"), tr("The largest number of modes, up to 12."),
        [](auto& draft) -> auto& { return draft.recipe.decomposition.count; }, isDecomposed);
    addRow(
        "alpha", tr("Penalty α"),
        tr("Larger values give narrower modes. Near a million the yearly cycle parts from the trend."),
        [](auto& draft) -> auto& { return draft.recipe.decomposition.alpha; },
        [](const Recipe& recipe) { return recipe.decomposition.method == Decomposition::Smvmd; });
    addRow(
        "decomposeNeighbours", tr("Neighbours too"),
        tr("Give each mode the same mode of its neighbours, not their whole readings."),
        [](auto& draft) -> auto& { return draft.recipe.decomposeNeighbours; },
        [](const Recipe& recipe) { return isDecomposed(recipe) && hasNeighbours(recipe); });
    addRow("screening", tr("Screening"),
           tr("Rank the factors, and keep as many of the best as lower the validation error."),
           [](auto& draft) -> auto& { return draft.recipe.screening; });
    addTickedFactors();
}

void RecipeEditor::addTickedFactors() {
    auto* forget = new QPushButton(tr("Forget"));
    forget->setToolTip(
        tr("Factors were ticked on the Factors page. Leave the choice to the screening again."));
    connect(forget, &QPushButton::clicked, this,
            [this] { change([](RunRequest& draft) { draft.recipe.keep.clear(); }); });
    m_form->addRow(tr("Ticked factors"), forget);
    m_rowViews.emplace_back([this, forget](const RunRequest& draft) {
        m_form->setRowVisible(forget,
                              !std::ranges::all_of(draft.recipe.keep, &std::vector<std::string>::empty));
    });
}

void RecipeEditor::addModel() {
    m_form->addRow(headingLabel(tr("Model")));
    addRow("regressor", tr("Regressor"), tr("The kind of model that turns the factors into a prediction."),
           [](auto& draft) -> auto& { return draft.recipe.regressor; });
    addRow("tuner", tr("Tuner"), tr("Search for the regressor's best settings on the validation period."),
           [](auto& draft) -> auto& { return draft.recipe.tuner; });
    addRow(
        "joint", tr("Joint fit"),
        tr("Fit all the chosen points in one model, so that each learns from the others."),
        [](auto& draft) -> auto& { return draft.recipe.joint; }, canFitJointly);
}

void RecipeEditor::addSetting(const Parameter& parameter) {
    auto* line = new QLineEdit;
    line->setObjectName(QString::fromStdString(parameter.key));
    line->setToolTip(translated(parameter.help));
    connect(line, &QLineEdit::editingFinished, this, [this, line, key = parameter.key] {
        bool valid = false;
        const double value = line->text().replace(',', '.').toDouble(&valid);
        if (!valid && !line->text().isEmpty()) {
            emit m_workspace.notify(
                Severity::Error, Message::tr("\"%1\" is not a number. Type one, or leave the setting empty.")
                                     .arg(line->text().toStdString()));
        }
        change([&](RunRequest& draft) {
            draft.recipe.settings.erase(key);
            if (valid) {
                draft.recipe.settings[key] = value;
            }
        });
    });
    QLabel* label = plainLabel(translated(parameter.label));
    label->setToolTip(line->toolTip());
    m_form->addRow(label, line);
    m_settingViews.emplace_back([line, parameter](const Recipe& recipe) {
        const auto fixed = recipe.settings.find(parameter.key);
        line->setText(fixed == recipe.settings.end() ? QString() : QString::number(fixed->second));
        const bool tuned = parameter.isTunable() && recipe.tuner != Tuner::None;
        line->setPlaceholderText(tuned ? tr("tuned") : QString::number(parameter.standard));
    });
}

void RecipeEditor::change(const std::function<void(RunRequest&)>& edit) {
    RunRequest draft = m_workspace.selection().draft();
    edit(draft);
    if (draft.recipe.regressor != m_workspace.selection().draft().recipe.regressor) {
        draft.recipe.settings.clear();
        draft.recipe.joint = draft.recipe.joint && canFitJointly(draft.recipe);
    }
    m_workspace.selection().setDraft(std::move(draft));
}

void RecipeEditor::showDraft() {
    const RunRequest draft = m_workspace.selection().draft();
    if (const std::string shape = draft.recipe.regressor + " " + nameOf(draft.effort);
        shape != m_settingsOf) {
        m_settingsOf = shape;
        m_settingViews.clear();
        while (m_form->rowCount() > m_firstSetting) {
            m_form->removeRow(m_firstSetting);
        }
        for (const Parameter& parameter :
             regressorNamed(draft.recipe.regressor).make({draft.effort})->parameters()) {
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
