#include "editor/dialogs/manual.h"

#include "editor/widgets/controls.h"
#include "model/tr.h"

#include <QBoxLayout>
#include <QTextBrowser>

namespace tw {

void showManual(QWidget *parent)
{
    auto *dialog = parent->findChild<QDialog *>("manual");
    if (!dialog) {
        dialog = new QDialog(parent);
        dialog->setObjectName("manual");
        dialog->setWindowTitle(Tr::tr("Tilewright Manual"));
        auto *pages = new QTextBrowser;
        pages->setAccessibleName(Tr::tr("Manual"));
        pages->setOpenExternalLinks(true);
        pages->document()->setDocumentMargin(16);
        pages->setSource(QUrl("qrc:/docs/manual.md"));
        auto *buttons = new QHBoxLayout;
        buttons->addWidget(pushButton(Tr::tr("&Back"), [pages] { pages->backward(); }));
        buttons->addWidget(pushButton(Tr::tr("&First Page"), [pages] { pages->home(); }));
        buttons->addStretch();
        auto *column = new QVBoxLayout(dialog);
        column->addLayout(buttons);
        column->addWidget(pages);
        dialog->resize(820, 620);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace tw
