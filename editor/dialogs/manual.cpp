#include "editor/dialogs/dialogs.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/layouts.h"
#include "model/base/tr.h"

#include <QShortcut>
#include <QTextBrowser>

namespace tw {
namespace {

QLineEdit *makeSearch(QTextBrowser *pages)
{
    QLineEdit *search = lineEdit(Tr::tr("Find on this page"), Tr::tr("Find on this page"));
    const auto findNext = [pages, search] {
        if (pages->find(search->text()))
            return;
        pages->moveCursor(QTextCursor::Start);
        pages->find(search->text());
    };
    QObject::connect(search, &QLineEdit::returnPressed, pages, findNext);
    QObject::connect(search, &QLineEdit::textEdited, pages, [pages, findNext] {
        pages->moveCursor(QTextCursor::Start);
        findNext();
    });
    new QShortcut(QKeySequence::Find, search, search,
                  [search] { search->setFocus(Qt::ShortcutFocusReason); });
    return search;
}

} // namespace

void showManual(QWidget *parent)
{
    auto *dialog = parent->findChild<QDialog *>("manual");
    if (!dialog) {
        dialog = new QDialog(parent);
        dialog->setObjectName("manual");
        dialog->setWindowTitle(Tr::tr("Tilewright Manual"));
        auto *pages = named(Tr::tr("Manual"), new QTextBrowser);
        pages->setOpenExternalLinks(true);
        pages->document()->setDocumentMargin(16);
        pages->setSource(QUrl("qrc:/docs/manual.md"));
        QBoxLayout *buttons =
            rowLayout({pushButton(Tr::tr("&Back"), [pages] { pages->backward(); }),
                       pushButton(Tr::tr("&First Page"), [pages] { pages->home(); }), spareRoom,
                       makeSearch(pages)});
        dialog->setLayout(columnLayout({buttons, pages}));
        // Enter is for the search and the links.
        for (QPushButton *button : dialog->findChildren<QPushButton *>())
            button->setAutoDefault(false);
        pages->setFocus();
        dialog->resize(820, 620);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace tw
