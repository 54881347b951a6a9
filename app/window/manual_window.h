#pragma once

#include <QTextBrowser>

namespace plumbline {

/// Shows the Markdown pages of docs/, which are built into the program.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    /// `address` is as in a link from docs/README.md, such as "study.md#modes".
    void open(const QString& address);

private:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;
    void dressPage();
};

/// The manual, with its way back, its contents and a search of the page.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// The address of the first page, in the user's language.
    static QString contents();
    void open(const QString& address);

private:
    ManualView* m_view;
};

} // namespace plumbline
