#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace mu {
class Parser;
}

namespace plumbline {

/// Arithmetic on named variables.
class Expression {
public:
    /// Throws an Error that quotes `asTyped` unless `text` is one formula of these variables.
    Expression(std::string_view text, const std::vector<std::string>& variables, std::string_view asTyped);
    ~Expression();

    /// In the order of the names.
    std::span<double> values() { return m_values; }
    /// `missing` if a value is, or if the result is not finite.
    double evaluate();

private:
    std::vector<double> m_values;
    std::unique_ptr<mu::Parser> m_parser;
};

/// The name of a variable that no user types.
std::string operandName(std::size_t index);

} // namespace plumbline
