#include "app/window/manual_window.h"

#include <QtWidgets>

namespace plumbline {
namespace {

constexpr int pictureWidth = 760;

/// The name by which a link finds a heading, as Git's hosts make it.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w \-])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void dressTable(QTextTable& table, const QColor& rule) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(rule);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
}

void dressBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(18);
        format.setBottomMargin(6);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setLeftMargin(24);
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
}

void ManualView::open(const QString& address) {
    setSource(QUrl("qrc:/docs/" + address));
}

void ManualView::doSetSource(const QUrl& url, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(url, type);
    dressPage();
    if (url.hasFragment()) {
        scrollToAnchor(url.fragment());
    }
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    QVariant loaded = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return loaded;
    }
    QImage picture = QImage::fromData(loaded.toByteArray())
                         .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

/// Qt's Markdown has no anchors, and sets tables and headings tightly.
void ManualView::dressPage() {
    document()->setDocumentMargin(20);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        dressBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table, palette().color(QPalette::Mid));
        }
    }
}

ManualWindow::ManualWindow(QWidget* parent) : QWidget(parent, Qt::Window), m_view(new ManualView) {
    setWindowTitle(tr("Manual"));
    auto* back = new QPushButton(tr("Back"));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    auto* contents = new QPushButton(tr("Contents"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    connect(back, &QPushButton::clicked, m_view, &QTextBrowser::backward);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(contents, &QPushButton::clicked, this, [this] { m_view->open(ManualWindow::contents()); });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (!m_view->find(search->text())) {
            m_view->moveCursor(QTextCursor::Start);
            m_view->find(search->text());
        }
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search,
            qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::close);

    auto* bar = new QHBoxLayout;
    bar->addWidget(back);
    bar->addWidget(contents);
    bar->addStretch(1);
    bar->addWidget(search);
    auto* column = new QVBoxLayout(this);
    column->addLayout(bar);
    column->addWidget(m_view);
    resize(QSize(pictureWidth + 100, 700).boundedTo(screen()->availableSize()));
}

QString ManualWindow::contents() {
    //: The address of the translated page.
    return tr("README.md");
}

void ManualWindow::open(const QString& address) {
    showNormal();
    raise();
    activateWindow();
    m_view->open(address);
    m_view->setFocus();
}

} // namespace plumbline
