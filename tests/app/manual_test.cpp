#include "app/manual/manual_page.h"
#include "app/manual/manual_window.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// The manual's window, and the links between its pages.
class ManualTest : public QObject
{
    Q_OBJECT

    static bool isCursorInSight(const ManualPage &page)
    {
        return page.viewport()->rect().contains(page.cursorRect().center());
    }

    static QStringList strongMarks(const ManualPage &page)
    {
        QStringList words;
        for (const QTextEdit::ExtraSelection &mark : page.extraSelections()) {
            if (mark.format.hasProperty(QTextFormat::ForegroundBrush))
                words.append(mark.cursor.selectedText().toLower());
        }
        return words;
    }

private slots:
    void searchesEveryPageFromTheKeyboard()
    {
        Driver app;
        app.press(u"F1"_s);
        auto *manual = app.only<ManualWindow>();
        QVERIFY(QTest::qWaitForWindowActive(manual));
        const ManualPage &page = *manual->findChild<ManualPage *>();
        const auto *list = manual->findChild<QListWidget *>();
        const auto press = [&](Qt::Key key) { QTest::keyClick(manual->focusWidget(), key); };
        QTest::keyClicks(manual->focusWidget(), u"DICE fudge"_s);
        QCOMPARE(page.source().fileName(), u"designers.md"_s);
        QCOMPARE(strongMarks(page), QStringList({u"dice"_s, u"fudge"_s}));
        QVERIFY(isCursorInSight(page) && page.verticalScrollBar()->value() > 0);

        press(Qt::Key_Escape);
        QVERIFY(manual->isVisible() && page.extraSelections().isEmpty());
        QTest::keyClicks(manual->focusWidget(), u"passphrase"_s);
        QSet<QString> pages;
        for (int row = 0; row < list->count(); ++row) {
            QCOMPARE(list->currentRow(), row);
            QVERIFY(strongMarks(page).contains(u"passphrase") && isCursorInSight(page));
            pages.insert(page.source().fileName());
            press(row % 2 == 0 ? Qt::Key_Down : Qt::Key_F3);
        }
        QVERIFY(pages.contains(u"playtest.md"_s) && pages.contains(u"command-line.md"_s));
        press(Qt::Key_Return);
        QVERIFY(page.hasFocus());

        press(Qt::Key_F1);
        QTest::keyClicks(manual->focusWidget(), u"zzz(["_s);
        QCOMPARE(list->count(), 0);
        press(Qt::Key_Down);
        press(Qt::Key_Escape);
        press(Qt::Key_Escape);
        QVERIFY(!manual->isVisible());
    }

    void everyPageFitsASmallScreen()
    {
        ManualWindow manual(nullptr);
        QVERIFY(QRect(QPoint(), manual.screen()->availableSize()).contains(manual.rect()));
        manual.show();
        manual.resize(944, 476);
        auto *page = manual.findChild<ManualPage *>();
        const ManualSearch search;
        for (const ManualSearch::Page &one : search.pages()) {
            page->open(one.file);
            QApplication::processEvents();
            QCOMPARE(manual.findChild<QListWidget *>()->currentItem()->text(), one.title);
            QVERIFY2(page->document()->size().width() <= page->viewport()->width(), qPrintable(one.file));
        }
        QCOMPARE(manual.size(), QSize(944, 476));
    }

    void everyLinkLeadsToItsHeading()
    {
        ManualPage page;
        page.show();
        const QRegularExpression link(uR"(\]\(([\w./-]*)(?:#([\w-]+))?\))"_s);
        const ManualSearch search;
        for (const ManualSearch::Page &one : search.pages()) {
            for (const auto &match : link.globalMatch(toText(contentsOf(u":/manual/"_s + one.file)))) {
                const QString file = match.captured(1).isEmpty() ? one.file : match.captured(1);
                QVERIFY2(QFile::exists(u":/manual/"_s + file), qPrintable(match.captured()));
                if (match.captured(2).isEmpty())
                    continue;
                page.open(u"README.md"_s);
                page.setSource(QUrl(u"qrc:/manual/"_s + file + u'#' + match.captured(2)));
                QVERIFY2(page.toHtml().contains(u"name=\"%1\""_s.arg(match.captured(2)))
                             && page.verticalScrollBar()->value() > 0,
                         qPrintable(match.captured()));
            }
        }
    }
};

WORLDJAR_SUITE(ManualTest)
#include "manual_test.moc"
