#pragma once

#include "core/figures/figure.h"
#include "core/project/report_choices.h"
#include "core/tables/table.h"

#include <variant>

/// A report as a value. core/report composes it, and widgets/report has a writer for each format.
namespace plumbline {

struct Heading {
    Message text;
    int level = 1; ///< A chapter, or 2 for a part of one.
    bool startsPage = false;
    bool isAppendix = false;
    std::string id;     ///< Of a chapter: the same in every year and language.
    std::string number; ///< Such as "3.2" or "A"; see numberHeadings().
};

struct Paragraph {
    enum class Voice {
        Drafted,  ///< From the numbers.
        Own,      ///< The engineer's.
        ToReview, ///< An earlier year's, or a place that the engineer must fill.
    };

    std::vector<Message> sentences;
    Voice voice = Voice::Drafted;
};

struct Report {
    using Block = std::variant<Heading, Paragraph, Table, Figure>;
    enum class Opening {
        Title,    ///< The title alone, as a bulletin has it.
        Contents, ///< The title over the contents.
        Cover     ///< A page to be signed, and the contents on the next.
    };

    Message title;
    Message subtitle;
    Opening opening = Opening::Contents;
    SignOff signOff;
    std::vector<Block> blocks;

    void numberHeadings();
    /// What a cover has to be signed in: a row for each role, with room for a signature and a date.
    Table signatures() const;
    template <class Kind>
    int count() const {
        return static_cast<int>(std::ranges::count_if(
            blocks, [](const Block& block) { return std::holds_alternative<Kind>(block); }));
    }
};

/// The headings that the contents list.
std::vector<Heading> contentsOf(const Report& report);

} // namespace plumbline
