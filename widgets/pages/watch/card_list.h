#pragma once

#include "core/figures/figure.h"

#include <QListWidget>

namespace plumbline {

/// A list of short texts that are read whole: each has a coloured edge and a heading, and wraps to the width.
class CardList : public QListWidget {
    Q_OBJECT

public:
    struct Card {
        QString heading;
        QString detail; ///< A quieter line below it.
        QString text;
        Ink::Role edge = Ink::Faint;
        bool isQuiet = false; ///< It has been dealt with.
    };

    CardList();
    /// Emits nothing, and selects nothing.
    void setCards(const std::vector<Card>& cards);
};

} // namespace plumbline
