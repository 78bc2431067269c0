#include "editor/describe/sheetwidths.h"

#include "editor/describe/descriptionedit.h"
#include "editor/widgets/controls.h"
#include "io/formats/described/sheettext.h"
#include "io/games/games.h"
#include "io/image/sprites.h"
#include "io/text/textfile.h"
#include "model/base/tr.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QTimer>

namespace tw {
namespace {

using described::NamedSheet;
using described::SheetSpec;

class SheetWidths final : public QObject
{
public:
    explicit SheetWidths(Workspace &workspace) : QObject(&workspace), m_workspace(workspace)
    {
        connect(&workspace, &Workspace::documentReplaced, this, [this] {
            m_known.clear();
            look();
        });
        // The document is still in the middle of changing its game.
        connect(&workspace, &Workspace::gameChanged, this, &SheetWidths::look,
                Qt::QueuedConnection);
    }

private:
    /// The columns and rows that a sheet had when it was last seen.
    struct Known
    {
        SheetSpec sheet;
        Size places;
    };

    /// A sheet whose file is missing for a moment, as while it is being saved, stays known.
    std::vector<Known> presentSheets() const
    {
        const BankDocument *bank = m_workspace.bank();
        if (!bank || bank->descriptionPath().isEmpty())
            return {};
        const FileSet &files = gameFilesOf(*bank->requiredGame()).definition.files;
        const Result<QByteArray> bytes = files.at(descriptionName).read();
        std::vector<Known> sheets;
        for (const NamedSheet &each :
             described::sheetsIn(bytes ? StoredText::decode(*bytes).text : QString())) {
            const auto file = files.find(each.spec.file);
            if (each.spec.columns || file == files.end()
                || std::ranges::count(sheets, each.spec, &Known::sheet) > 0)
                continue;
            if (const QImage image = imageOf({file->second}); !image.isNull())
                sheets.push_back(
                    {each.spec, each.spec.cut.placesIn({image.width(), image.height()})});
        }
        return sheets;
    }

    void look()
    {
        if (m_isAsking)
            return;
        for (const Known &now : presentSheets()) {
            const auto known = std::ranges::find(m_known, now.sheet, &Known::sheet);
            if (known == m_known.end()) {
                m_known.push_back(now);
                continue;
            }
            const Size was = std::exchange(known->places, now.places);
            // Pictures that are added to a sheet of one row move none.
            if (was.area() > 0 && was.width != now.places.width
                && (was.height > 1 || now.places.width < was.width)) {
                offer(now, was.width);
                QTimer::singleShot(0, this, &SheetWidths::look);
                return;
            }
        }
    }

    void offer(const Known &now, int former)
    {
        const QScopedValueRollback asking(m_isAsking, true);
        QWidget *window = QApplication::activeWindow();
        const std::size_t answer = ask(
            window,
            Tr::tr("%1 now has %2 pictures in a row, where it had %3.")
                .arg(now.sheet.file, QString::number(now.places.width), QString::number(former)),
            Tr::tr(
                "Pictures are numbered along the rows, so tiles now show other pictures. To keep "
                "them as they were, \"columns = %1\" is written into the description. Renumber "
                "only if your game also counts by the sheet's width.")
                .arg(former),
            {{Tr::tr("&Keep Their Pictures")}, {Tr::tr("&Renumber"), QMessageBox::RejectRole}});
        if (answer != 0 || !m_workspace.bank())
            return;
        const Status changed = changeDescription(m_workspace, [&](QString text, const auto &) {
            for (const NamedSheet &each : described::sheetsIn(text)) {
                if (each.spec == now.sheet)
                    text = described::withKey(text, each.table, "columns", QString::number(former));
            }
            return text;
        });
        if (!changed)
            showError(window, Tr::tr("The description could not be changed."), changed.error());
    }

    Workspace &m_workspace;
    std::vector<Known> m_known;
    bool m_isAsking = false;
};

} // namespace

void watchSheetWidths(Workspace &workspace)
{
    new SheetWidths(workspace);
}

} // namespace tw
