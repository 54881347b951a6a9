#include "core/record/expression.h"

#include "core/base/error.h"
#include "core/base/numbers.h"
#include "core/base/plain_text.h"

#undef _UNICODE // Qt defines it on Windows, and muparser would then expect wide strings.
#include <muParser.h>

namespace plumbline {

namespace {

Error notUnderstood(std::string_view formula, const std::string& token) {
    const Message what = token.empty() ? Message::tr("The formula \"%1\" is not understood.")
                                       : Message::tr(R"(The formula "%1" is not understood at "%2".)");
    return Error(Message::tr("%1 Put names in square brackets and write numbers as in 0.5, like this: "
                             "([P1] - [P2]) * 0.5.")
                     .arg(what.arg(std::string(formula)).arg(std::string(trimmed(token)))));
}

} // namespace

Expression::Expression(std::string_view text, const std::vector<std::string>& variables,
                       std::string_view asTyped)
    : m_values(variables.size()), m_parser(std::make_unique<mu::Parser>()) {
    try {
        for (std::size_t index = 0; index < variables.size(); ++index) {
            m_parser->DefineVar(variables[index], &m_values[index]);
        }
        m_parser->SetExpr(withAsciiForms(std::string(text)));
        m_parser->Eval();
    } catch (const mu::ParserError& error) {
        throw notUnderstood(asTyped, error.GetToken().starts_with('_') ? "" : error.GetToken());
    }
    // The parser would take "[A] * 1,5" for two results, and return the 5.
    if (m_parser->GetNumResults() != 1) {
        throw notUnderstood(asTyped, ",");
    }
}

Expression::~Expression() = default;

double Expression::evaluate() {
    const double result = asVector(m_values).hasNaN() ? missing : m_parser->Eval();
    return std::isfinite(result) ? result : missing;
}

std::string operandName(std::size_t index) {
    return "_" + std::to_string(index);
}

} // namespace plumbline
