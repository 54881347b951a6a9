#pragma once

#include "widgets/common/page.h"

namespace plumbline {

struct PageEntry {
    QString name; ///< For Workspace::pageRequested(), and of its icon in resources/icons.
    Message label;
    Message question; ///< What the page answers.
    Message manual; ///< Its page and heading in docs/. Its translation is the address of the translated page.
    Page* (*make)(Workspace&) = nullptr;
};

/// The steps of the rail, in order. A page is made when it is first shown.
const std::vector<PageEntry>& pageEntries();

} // namespace plumbline
