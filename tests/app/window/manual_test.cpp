#include "app/window/manual_window.h"
#include "core/base/language.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/small_dam.h"

#include <QtTest>
#include <QtWidgets>

namespace plumbline {
namespace {

/// The names of the page's anchors, or else the addresses of its links.
QStringList anchorsOf(const ManualView& view, bool names) {
    QStringList found;
    for (const QTextFormat& format : view.document()->allFormats()) {
        found +=
            names ? format.toCharFormat().anchorNames() : QStringList{format.toCharFormat().anchorHref()};
    }
    found.removeAll("");
    return found;
}

TEST_F(Window, HelpOpensTheManualAtThePageInView) {
    workspace.document().open({.record = smallDam()});
    for (const auto& [language, prefix] :
         {std::pair(Language::Chinese, "zh/"), std::pair(Language::English, "")}) {
        useLanguage(language);
        for (const PageEntry& entry : pageEntries()) {
            window.showPage(entry.name);
            choose("Help on this page");
            const ManualView& view = *window.findChild<ManualView*>();
            const QUrl english(QString::fromStdString(entry.manual.english()));
            EXPECT_EQ(view.source().path(), "/docs/" + (prefix + english.path()));
            EXPECT_TRUE(!english.hasFragment() || anchorsOf(view, true).contains(view.source().fragment()))
                << qPrintable(view.source().toString());
            settle();
        }
    }
}

TEST(Manual, EveryLinkLeadsToAPageAndItsHeading) {
    ManualView view;
    std::map<QString, QStringList> headings;
    std::vector<std::pair<QString, QUrl>> links;
    for (QDirIterator pages(":/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();) {
        const QUrl page("qrc" + pages.next());
        view.setSource(page);
        headings[page.path()] = anchorsOf(view, true);
        for (const QString& address : anchorsOf(view, false)) {
            links.emplace_back(page.path(), page.resolved(address));
        }
    }
    EXPECT_GT(links.size(), 50U);
    for (const auto& [page, link] : links) {
        EXPECT_TRUE(QFile::exists(':' + link.path()) &&
                    (!link.hasFragment() || headings[link.path()].contains(link.fragment())))
            << qPrintable(page + " → " + link.toString());
    }
}

} // namespace
} // namespace plumbline
