#include "widgets/pages/watch/card_list.h"

#include "widgets/drawing/style.h"

#include <QtWidgets>

namespace plumbline {
namespace {

constexpr QMargins cardPadding{14, 7, 8, 8};

class CardPainter : public QStyledItemDelegate {
public:
    explicit CardPainter(QListWidget* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect whole(0, 0, m_list.viewport()->width(), 0);
        return {whole.width(), layOut(option, cardAt(index), whole, nullptr) + cardPadding.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const CardList::Card card = cardAt(index);
        const Style style(lookOf(option.palette));
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        painter->fillRect(option.rect.adjusted(0, 0, 5 - option.rect.width(), -1),
                          style.colour({card.edge}, card.isQuiet ? 0.35 : 1));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), style.grid());
        layOut(option, card, option.rect, painter);
        painter->restore();
    }

private:
    static CardList::Card cardAt(const QModelIndex& index) {
        return index.data(Qt::UserRole).value<CardList::Card>();
    }

    /// Returns where the text ends, and paints it if there is a painter.
    static int layOut(const QStyleOptionViewItem& option, const CardList::Card& card, const QRect& whole,
                      QPainter* painter) {
        QRect room(whole.left() + cardPadding.left(), whole.top() + cardPadding.top(),
                   whole.width() - cardPadding.left() - cardPadding.right(), QWIDGETSIZE_MAX);
        const auto write = [&](const QString& text, bool bold, QPalette::ColorRole role) {
            QFont font = option.font;
            font.setBold(bold);
            if (painter) {
                painter->setFont(font);
                painter->setPen(option.palette.color(role));
                painter->drawText(room, Qt::TextWordWrap, text);
            }
            room.translate(0,
                           text.isEmpty()
                               ? 0
                               : QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text).height() + 2);
        };
        write(card.heading, !card.isQuiet, QPalette::Text);
        write(card.detail, false, QPalette::PlaceholderText);
        write(card.text, false, card.isQuiet ? QPalette::PlaceholderText : QPalette::Text);
        return room.top();
    }

    const QListWidget& m_list;
};

} // namespace

CardList::CardList() {
    setProperty("role", "card");
    setItemDelegate(new CardPainter(this));
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CardList::setCards(const std::vector<Card>& cards) {
    const QSignalBlocker quiet(this);
    clear();
    for (const Card& card : cards) {
        auto* item = new QListWidgetItem(QStringList{card.heading, card.detail, card.text}.join('\n'), this);
        item->setData(Qt::UserRole, QVariant::fromValue(card));
    }
}

} // namespace plumbline
