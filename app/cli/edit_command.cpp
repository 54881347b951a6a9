#include "app/cli/commands.h"
#include "app/cli/edit_actions.h"
#include "core/project/project_file.h"

#include <nlohmann/json.hpp>

namespace plumbline {
namespace {

class EditCommand final : public Command {
public:
    Message summary() const override { return Message::tr("Change a series, a reading, a line or a run"); }
    bool draws() const override { return m_action && m_action->name == "drawing"; }

    void declare(Arguments& arguments) override {
        std::string usages;
        for (const EditAction& action : editActions()) {
            usages += "\n  " + action.usage();
        }
        arguments.addProject(m_project);
        std::string unused;
        Argument& action = arguments.add("ACTION", unused, Message::tr("One of: %1").arg(usages));
        action.take = [this](const std::string& name) { choose(name); };
        action.required();
        // Each is one word by itself: the parser would take a formula in square brackets for a list.
        for (std::size_t place = 0; place < m_operands.size(); ++place) {
            arguments.add("WORD" + std::to_string(place + 1), m_operands[place],
                          Message::tr("As the action asks"));
        }
        arguments.add("--set", m_words.settings,
                      Message::tr("KEY=VALUE for describe, dam, run, event and sign-off; may be repeated"));
        arguments.add("--note", m_words.note, Message::tr("The reason for a mask or a replacement"));
    }

    ExitStatus run(Console& console) override {
        EditAction::Change change;
        try {
            change = prepared();
        } catch (const Error& error) {
            console.fail(error.message());
            return ExitStatus::WrongUsage;
        }
        std::vector<Message> logged;
        updateProject(m_project, [&](Project& project) {
            const std::size_t before = project.log.size();
            change(project);
            std::ranges::transform(std::span(project.log).subspan(before), std::back_inserter(logged),
                                   &LogEntry::what);
        });
        const Message done = logged.size() == 1 ? logged.front() : Message::tr("The project was changed.");
        console.result({{"action", m_action->name}, {"log", translatedTexts(logged)}}, done);
        return ExitStatus::Done;
    }

private:
    void choose(const std::string& name) {
        std::vector<std::string> names;
        for (const EditAction& action : editActions()) {
            if (action.name == name) {
                m_action = &action;
                return;
            }
            names.push_back(action.name);
        }
        throw unknownChoice(name, names);
    }

    EditAction::Change prepared() {
        for (const std::optional<std::string>& operand : m_operands) {
            if (operand) {
                m_words.operands.push_back(*operand);
            }
        }
        if (m_words.operands.size() != m_action->operands.size()) {
            throw Error(Message::tr("Write it as: edit PROJECT %1").arg(m_action->usage()));
        }
        return m_action->prepare(m_words);
    }

    std::filesystem::path m_project;
    const EditAction* m_action = nullptr;
    std::array<std::optional<std::string>, 3> m_operands;
    EditWords m_words;
};

} // namespace

std::unique_ptr<Command> editCommand() {
    return std::make_unique<EditCommand>();
}

} // namespace plumbline
