<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated, and not yet reviewed by a native speaker. -->
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>wj::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>前往(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地圖(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>樓層(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>區域(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>試玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
</context>
<context>
    <name>wj::BalancePanel</name>
    <message>
        <source>Whole world</source>
        <translation>整個世界</translation>
    </message>
    <message>
        <source>This zone</source>
        <translation>此區域</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Mobiles with at least three times, or at most a third of, what is usual for their level.</source>
        <translation>數值至少為同等級常見值三倍，或至多三分之一的生物。</translation>
    </message>
    <message>
        <source>Marks each room of the graph with the chance of losing to its worst mobile.</source>
        <translation>在圖中每個房間標示輸給其中最強生物的機率。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message numerus="yes">
        <source>On average against the %n closest match(es).</source>
        <translation>
            <numerusform>對上實力最接近的 %n 個對手的平均值。</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely to beat %L1 of the %L2 that can be fought.</source>
        <translation>可戰鬥的 %L2 個之中，有望擊敗 %L1 個。</translation>
    </message>
    <message>
        <source>Whom to fight</source>
        <translation>對手範圍</translation>
    </message>
    <message>
        <source>Filter the table</source>
        <translation>篩選表格</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Give to Fighter</source>
        <translation>交給戰鬥者</translation>
    </message>
    <message>
        <source>Only unusual</source>
        <translation>僅顯示異常者</translation>
    </message>
    <message>
        <source>Colour rooms by danger</source>
        <translation>依危險程度為房間上色</translation>
    </message>
</context>
<context>
    <name>wj::BalanceResults</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Mobiles</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>裝備</translation>
    </message>
    <message>
        <source>Ref</source>
        <translation>Ref</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Blows</source>
        <translation>交手次數</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>剩餘生命</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Adds to win</source>
        <translation>勝率增加</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Fights</source>
        <translation>戰鬥</translation>
    </message>
    <message>
        <source>Gear by what it adds</source>
        <translation>依效益排列的裝備</translation>
    </message>
    <message>
        <source>No mobiles to show. Add some to a zone, or widen the choices around this table.</source>
        <translation>沒有可顯示的生物。請在區域中新增生物，或放寬此表格周圍的選項。</translation>
    </message>
    <message>
        <source>No gear to show. Add a weapon or armour to a zone, or clear the filter.</source>
        <translation>沒有可顯示的裝備。請在區域中新增武器或護甲，或清除篩選。</translation>
    </message>
    <message>
        <source>Where to get it</source>
        <translation>取得方式</translation>
    </message>
    <message>
        <source>Against %1: wins %2 of fights, which last about %3.</source>
        <translation>對上 %1：勝率 %2，每場約持續 %3。</translation>
    </message>
</context>
<context>
    <name>wj::Bestiary</name>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>Creature, map or level</source>
        <translation>生物、地圖或樓層</translation>
    </message>
    <message>
        <source>Bestiary</source>
        <translation>生物圖鑑</translation>
    </message>
    <message>
        <source>Who lives where</source>
        <translation>誰住在哪裡</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首領</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Kinds of creature: %1. Bosses: %2. Press Enter on one to go there.</source>
        <translation>生物種類：%1。首領：%2。在項目上按 Enter 即可前往。</translation>
    </message>
</context>
<context>
    <name>wj::BossPage</name>
    <message>
        <source>Bosses and artifacts</source>
        <translation>首領與神器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Item number</source>
        <translation>物品編號</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首領</translation>
    </message>
    <message>
        <source>Profession</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Its usual one</source>
        <translation>慣用的職業</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>計時</translation>
    </message>
    <message>
        <source>Usual: 120</source>
        <translation>預設：120</translation>
    </message>
    <message>
        <source>How long it takes to come back, in ticks of three rounds.</source>
        <translation>重生所需的時間，以三回合為一個單位。</translation>
    </message>
    <message>
        <source>Words before its name</source>
        <translation>名稱前的文字</translation>
    </message>
    <message>
        <source>Words after its name</source>
        <translation>名稱後的文字</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Told as it spawns</source>
        <translation>生成時顯示</translation>
    </message>
    <message>
        <source>Remove Lair</source>
        <translation>移除巢穴</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Lair</source>
        <translation>巢穴</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Spawns anywhere on the level</source>
        <translation>在樓層的任何位置生成</translation>
    </message>
    <message>
        <source>Put the cursor on a cell, and choose Boss Here.</source>
        <translation>請將游標移到格子上，再選擇「在此放置首領」。</translation>
    </message>
</context>
<context>
    <name>wj::CardHeading</name>
    <message>
        <source>None set</source>
        <translation>未設定</translation>
    </message>
</context>
<context>
    <name>wj::CellCommands</name>
    <message>
        <source>&amp;Go to Cell…</source>
        <translation>前往格子(&amp;G)…</translation>
    </message>
    <message>
        <source>Pin a Location Here…</source>
        <translation>在此釘選地點…</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>筆刷</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>取樣</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>打字</translation>
    </message>
    <message>
        <source>Select Box</source>
        <translation>框選</translation>
    </message>
    <message>
        <source>Select Connected</source>
        <translation>選取相連格子</translation>
    </message>
    <message>
        <source>Select All Alike</source>
        <translation>選取所有相同格子</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation>實心形狀</translation>
    </message>
    <message>
        <source>Cu&amp;t Cells</source>
        <translation>剪下格子(&amp;T)</translation>
    </message>
    <message>
        <source>Cut Cells</source>
        <translation>剪下格子</translation>
    </message>
    <message>
        <source>&amp;Copy Cells</source>
        <translation>複製格子(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste as Stamp</source>
        <translation>貼上為圖章(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Erase Cells</source>
        <translation>清除格子(&amp;E)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消選取(&amp;N)</translation>
    </message>
    <message>
        <source>Flip East to West</source>
        <translation>東西翻轉</translation>
    </message>
    <message>
        <source>Flip Cells</source>
        <translation>翻轉格子</translation>
    </message>
    <message>
        <source>Flip North to South</source>
        <translation>南北翻轉</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>向右旋轉</translation>
    </message>
    <message>
        <source>Turn Cells</source>
        <translation>旋轉格子</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>向左旋轉</translation>
    </message>
    <message>
        <source>&amp;Replace Glyph…</source>
        <translation>取代字符(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>顯示(&amp;S)</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>格線</translation>
    </message>
    <message>
        <source>Highlight the Brush’s Glyph</source>
        <translation>標示筆刷的字符</translation>
    </message>
    <message>
        <source>Level Above, Faintly</source>
        <translation>淡色顯示上一層</translation>
    </message>
    <message>
        <source>Level Below, Faintly</source>
        <translation>淡色顯示下一層</translation>
    </message>
    <message>
        <source>Walkable Cells</source>
        <translation>可行走的格子</translation>
    </message>
    <message>
        <source>No-Recall Cells</source>
        <translation>禁止召回的格子</translation>
    </message>
    <message>
        <source>Town Cells</source>
        <translation>城鎮格子</translation>
    </message>
    <message>
        <source>The clipboard holds no text to paste.</source>
        <translation>剪貼簿中沒有可貼上的文字。</translation>
    </message>
    <message>
        <source>The brush now holds the pasted cells. Click, or press Enter, to place them.</source>
        <translation>筆刷已載入貼上的格子。按一下滑鼠或按 Enter 即可放置。</translation>
    </message>
    <message>
        <source>Replace Glyph</source>
        <translation>取代字符</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>取代(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>取代為(&amp;W)</translation>
    </message>
    <message>
        <source>Throughout this level.</source>
        <translation>範圍為整個樓層。</translation>
    </message>
    <message>
        <source>Within the selection.</source>
        <translation>僅限選取範圍。</translation>
    </message>
    <message>
        <source>No cell there holds “%1”.</source>
        <translation>該處沒有格子含有「%1」。</translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation>前往格子</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>There is no level at z=%1.</source>
        <translation>z=%1 處沒有樓層。</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>墜落</translation>
    </message>
    <message>
        <source>This leads nowhere: the game would send a player to the respawn point.</source>
        <translation>這裡不通往任何地方：遊戲會把玩家送到重生點。</translation>
    </message>
    <message>
        <source>Nothing matches this exit, so the game would leave a player here.</source>
        <translation>此出口沒有對應之處，遊戲會讓玩家留在原地。</translation>
    </message>
    <message>
        <source>Put the cursor on stairs, a climb, a pit or open air first.</source>
        <translation>請先把游標移到樓梯、攀爬處、坑洞或半空中。</translation>
    </message>
    <message>
        <source>Which way?</source>
        <translation>往哪個方向？</translation>
    </message>
    <message>
        <source>Add the location to which zone?</source>
        <translation>要把地點加入哪個區域？</translation>
    </message>
    <message>
        <source>Pin which location to this cell?</source>
        <translation>要把哪個地點釘選到此格子？</translation>
    </message>
    <message>
        <source>Pin Location</source>
        <translation>釘選地點</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反轉選取(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Cell, as x, y or x, y, z</source>
        <translation>格子，格式為 x, y 或 x, y, z(&amp;C)</translation>
    </message>
    <message>
        <source>Type two or three whole numbers of up to six digits, as in 12, 30.</source>
        <translation>請輸入兩個或三個最多六位數的整數，例如 12, 30。</translation>
    </message>
    <message>
        <source>Scatter Brush</source>
        <translation>散佈筆刷</translation>
    </message>
    <message>
        <source>Cave Brush</source>
        <translation>洞穴筆刷</translation>
    </message>
    <message>
        <source>Move Spawns</source>
        <translation>移動生成點</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>加大筆刷</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>縮小筆刷</translation>
    </message>
    <message>
        <source>Round Brush</source>
        <translation>圓形筆刷</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>選取(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Grow Selection</source>
        <translation>擴大選取範圍(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Shrink Selection</source>
        <translation>縮小選取範圍(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Flip and Turn</source>
        <translation>翻轉與旋轉(&amp;F)</translation>
    </message>
    <message>
        <source>Follow Stairs, Link or Fall</source>
        <translation>沿樓梯、連結或墜落前往</translation>
    </message>
    <message>
        <source>Pin a New Location Here</source>
        <translation>在此釘選新地點</translation>
    </message>
    <message>
        <source>Bosses, Lairs, Artifacts and Cell Rows</source>
        <translation>首領、巢穴、神器與格子資料列</translation>
    </message>
    <message>
        <source>What a Player Sees from Here</source>
        <translation>玩家從這裡看到的範圍</translation>
    </message>
    <message>
        <source>Where This Cell Is Seen From</source>
        <translation>哪裡看得到此格</translation>
    </message>
    <message>
        <source>No open map has the number that this link names.</source>
        <translation>已開啟的地圖都沒有此連結所指的編號。</translation>
    </message>
    <message>
        <source>A location needs a zone to live in. Choose File &gt; New Zone first.</source>
        <translation>地點必須屬於某個區域。請先選擇「檔案 &gt; 新增區域」。</translation>
    </message>
</context>
<context>
    <name>wj::CellDelegate</name>
    <message>
        <source>Edit %1</source>
        <translation>編輯 %1</translation>
    </message>
</context>
<context>
    <name>wj::CellGrid</name>
    <message>
        <source>Edit %1</source>
        <translation>編輯 %1</translation>
    </message>
    <message>
        <source>Table of records</source>
        <translation>記錄表格</translation>
    </message>
    <message>
        <source>Column headings</source>
        <translation>欄標題</translation>
    </message>
    <message>
        <source>None of these cells can be changed. Select cells that are not shaded.</source>
        <translation>這些儲存格都無法變更。請選取沒有底色的儲存格。</translation>
    </message>
    <message numerus="yes">
        <source>Set %n cell(s).</source>
        <translation>
            <numerusform>已設定 %n 個儲存格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a cell and those below it that are to be the same.</source>
        <translation>請選取一個儲存格，以及下方要與它相同的儲存格。</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>向下填滿</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>清除儲存格</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>貼上儲存格</translation>
    </message>
    <message>
        <source>The cells do not fit there. Paste them higher up, or further left.</source>
        <translation>這些儲存格放不下。請貼在更上方或更左方。</translation>
    </message>
    <message>
        <source>Add or Scale</source>
        <translation>加減或縮放</translation>
    </message>
    <message>
        <source>&amp;Amount</source>
        <translation>數量(&amp;A)</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>5, 1.5 or 10%</source>
        <translation>5、1.5 或 10%</translation>
    </message>
    <message>
        <source>&amp;Operation</source>
        <translation>運算(&amp;O)</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>運算</translation>
    </message>
    <message>
        <source>Add (+=)</source>
        <translation>加 (+=)</translation>
    </message>
    <message>
        <source>Subtract (-=)</source>
        <translation>減 (-=)</translation>
    </message>
    <message>
        <source>Multiply by (*=)</source>
        <translation>乘以 (*=)</translation>
    </message>
    <message>
        <source>Divide by (/=)</source>
        <translation>除以 (/=)</translation>
    </message>
    <message>
        <source>Or type +=5 in a cell, and press Ctrl+Enter.</source>
        <translation>也可以在儲存格中輸入 +=5，再按 Ctrl+Enter。</translation>
    </message>
    <message>
        <source>Give a number such as 5, 1.5 or 10%.</source>
        <translation>請輸入數字，例如 5、1.5 或 10%。</translation>
    </message>
    <message>
        <source>Where do these lines go?</source>
        <translation>這幾行要放在哪裡？</translation>
    </message>
    <message>
        <source>They may be one text, or a column of cells.</source>
        <translation>它們可能是一段文字，也可能是一欄儲存格。</translation>
    </message>
    <message>
        <source>In This Cell</source>
        <translation>放進這個儲存格</translation>
    </message>
    <message>
        <source>One in Each Row</source>
        <translation>每列一行</translation>
    </message>
</context>
<context>
    <name>wj::ChangeList</name>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>File added</source>
        <translation>已新增檔案</translation>
    </message>
    <message>
        <source>File removed</source>
        <translation>已移除檔案</translation>
    </message>
    <message>
        <source>File changed</source>
        <translation>已變更檔案</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已變更</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移動</translation>
    </message>
</context>
<context>
    <name>wj::ChangeText</name>
    <message>
        <source>The change in full</source>
        <translation>完整的變更</translation>
    </message>
</context>
<context>
    <name>wj::Chart</name>
    <message>
        <source>Chart</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Type dice such as 3d6, 4d6-L or 2d20kh1+5 to see their exact odds.</source>
        <translation>輸入 3d6、4d6-L 或 2d20kh1+5 等骰子，即可查看精確機率。</translation>
    </message>
    <message>
        <source>Exactly %1: %2</source>
        <translation>恰好 %1：%2</translation>
    </message>
    <message>
        <source>At least %1: %2</source>
        <translation>至少 %1：%2</translation>
    </message>
    <message>
        <source>At most %1: %2</source>
        <translation>至多 %1：%2</translation>
    </message>
</context>
<context>
    <name>wj::ClashBar</name>
    <message>
        <source>Clashes</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>全用我的</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>全用對方的</translation>
    </message>
    <message>
        <source>Clas&amp;hes</source>
        <translation>衝突(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Next Clash</source>
        <translation>下一個衝突(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Clash</source>
        <translation>上一個衝突(&amp;P)</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>保留我的版本(&amp;M)</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>採用對方的版本(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keep All Mine</source>
        <translation>全部保留我的版本(&amp;K)</translation>
    </message>
    <message>
        <source>Take &amp;All Theirs</source>
        <translation>全部採用對方的版本(&amp;A)</translation>
    </message>
    <message>
        <source>Clash %1 of %2, with %3: %4.</source>
        <translation>第 %1 個衝突，共 %2 個，對方是%3：%4。</translation>
    </message>
    <message numerus="yes">
        <source>%n more like these.</source>
        <translation>
            <numerusform>還有 %n 個類似的衝突。</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Forget Clashes</source>
        <translation>捨棄衝突</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>All Current</source>
        <translation>全用目前的</translation>
    </message>
    <message>
        <source>All Saved</source>
        <translation>全用已儲存的</translation>
    </message>
    <message>
        <source>Keep &amp;Current</source>
        <translation>保留目前的(&amp;C)</translation>
    </message>
    <message>
        <source>Take &amp;Saved</source>
        <translation>採用已儲存的(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep All Current</source>
        <translation>全部保留目前的(&amp;K)</translation>
    </message>
    <message>
        <source>Take &amp;All Saved</source>
        <translation>全部採用已儲存的(&amp;A)</translation>
    </message>
</context>
<context>
    <name>wj::ClashCard</name>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>對方的</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Write a third version in the field, then choose Done.</source>
        <translation>請在欄位中寫下第三種版本，再選擇「完成」。</translation>
    </message>
    <message>
        <source>Clash: %1</source>
        <translation>衝突：%1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Keep %1 as it is here.</source>
        <translation>保留此處的 %1。</translation>
    </message>
    <message>
        <source>Take it from %1.</source>
        <translation>採用來自%1的內容。</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>目前的</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已儲存的</translation>
    </message>
    <message>
        <source>The current version</source>
        <translation>目前的版本</translation>
    </message>
    <message>
        <source>My version</source>
        <translation>我的版本</translation>
    </message>
    <message>
        <source>The saved version</source>
        <translation>已儲存的版本</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>對方的版本</translation>
    </message>
</context>
<context>
    <name>wj::ClashPane</name>
    <message>
        <source>Nothing</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>wj::Clashes</name>
    <message>
        <source>Finding the clashes…</source>
        <translation>正在尋找衝突…</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>正在解決…</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>採用對方的版本</translation>
    </message>
    <message>
        <source>Keep All Mine</source>
        <translation>全部保留我的版本</translation>
    </message>
    <message>
        <source>Take All Theirs</source>
        <translation>全部採用對方的版本</translation>
    </message>
    <message>
        <source>Every clash is settled.</source>
        <translation>所有衝突都已解決。</translation>
    </message>
    <message>
        <source>Has a clash</source>
        <translation>有衝突</translation>
    </message>
</context>
<context>
    <name>wj::ColourKey</name>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>wj::CommandLine</name>
    <message>
        <source>Playtest command</source>
        <translation>試玩指令</translation>
    </message>
    <message>
        <source>Type a command, such as look, north or help</source>
        <translation>輸入指令，例如 look、north 或 help</translation>
    </message>
</context>
<context>
    <name>wj::ContentsTree</name>
    <message>
        <source>Contents</source>
        <translation>內容物</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>未放置</translation>
    </message>
    <message>
        <source>Drag to load a copy</source>
        <translation>拖曳即可載入副本</translation>
    </message>
</context>
<context>
    <name>wj::CreaturePage</name>
    <message>
        <source>Lowest creature level</source>
        <translation>生物最低等級</translation>
    </message>
    <message>
        <source>Highest creature level</source>
        <translation>生物最高等級</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>At 0, one creature lives on every seventh open cell. At 6, one on each.</source>
        <translation>設為 0 時每七個空格有一隻生物；設為 6 時每格一隻。</translation>
    </message>
    <message>
        <source>Lowest level</source>
        <translation>最低等級</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>最高等級</translation>
    </message>
    <message>
        <source>Keep to themselves</source>
        <translation>不成群結隊</translation>
    </message>
    <message>
        <source>Stand guard, and never flee</source>
        <translation>原地守衛，絕不逃跑</translation>
    </message>
    <message>
        <source>Chaos Portal works here</source>
        <translation>此處可使用混沌傳送門</translation>
    </message>
    <message>
        <source>Add a creature</source>
        <translation>新增生物</translation>
    </message>
    <message>
        <source>Add Creature</source>
        <translation>新增生物</translation>
    </message>
    <message>
        <source>Remove Creature</source>
        <translation>移除生物</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Professions</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Put commas between several. Each makes one variant.</source>
        <translation>多個職業請以逗號分隔，每個職業產生一種變體。</translation>
    </message>
    <message>
        <source>Creature’s description</source>
        <translation>生物的描述</translation>
    </message>
    <message>
        <source>Words before its name</source>
        <translation>名稱前的文字</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Nobody lives here yet.</source>
        <translation>這裡還沒有生物。</translation>
    </message>
    <message>
        <source>A bracket is open in the list, so nothing spawns here.</source>
        <translation>清單中有未閉合的括號，因此這裡不會生成任何生物。</translation>
    </message>
    <message>
        <source>Population %1, on %L2 open cells</source>
        <translation>數量 %1，分佈於 %L2 個空格</translation>
    </message>
    <message>
        <source>Add the creatures that roam this level.</source>
        <translation>請新增在此樓層遊蕩的生物。</translation>
    </message>
</context>
<context>
    <name>wj::DataTable</name>
    <message>
        <source>The keys 1 to 9 sort by that column.</source>
        <translation>按 1 到 9 可依該欄排序。</translation>
    </message>
</context>
<context>
    <name>wj::DicePanel</name>
    <message>
        <source>Dice details</source>
        <translation>骰子詳細資料</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>擲骰</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Compare with Another</source>
        <translation>與另一組比較</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>恰好</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>From %1 to %2, mean %3, deviation %4</source>
        <translation>從 %1 到 %2，平均 %3，標準差 %4</translation>
    </message>
    <message>
        <source>Median %1; half of rolls are %2 to %3, and nine in ten %4 to %5</source>
        <translation>中位數 %1；半數結果介於 %2 到 %3，九成介於 %4 到 %5</translation>
    </message>
    <message>
        <source>Against “%1”: higher %2, equal %3</source>
        <translation>對上「%1」：較高 %2，相等 %3</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>圖表顯示的內容</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標值</translation>
    </message>
    <message>
        <source>Chart the selected record’s dice</source>
        <translation>繪出所選記錄的骰子</translation>
    </message>
    <message>
        <source>At most %1 expressions can be compared.</source>
        <translation>最多只能比較 %1 個運算式。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>Questions to try</source>
        <translation>可試試的問題</translation>
    </message>
    <message>
        <source>Or try one of these:</source>
        <translation>或試試以下範例：</translation>
    </message>
    <message>
        <source>Exactly 0: %1</source>
        <translation>恰為 0：%1</translation>
    </message>
    <message>
        <source>Over the range</source>
        <translation>整個範圍</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>This is taking a while.</source>
        <translation>這需要一些時間。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>wj::DocumentTabs</name>
    <message>
        <source>Open files</source>
        <translation>已開啟的檔案</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>原始碼(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前進(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>編輯器(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一個分頁(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一個分頁(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>關閉分頁(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reopen Closed Tab</source>
        <translation>重新開啟已關閉的分頁(&amp;R)</translation>
    </message>
</context>
<context>
    <name>wj::ExpressionEdit</name>
    <message>
        <source>Dice expression %1</source>
        <translation>骰子運算式 %1</translation>
    </message>
    <message>
        <source>Dice, such as 4d6-L</source>
        <translation>骰子，例如 4d6-L</translation>
    </message>
    <message>
        <source>Dice to compare</source>
        <translation>要比較的骰子</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>自動完成</translation>
    </message>
</context>
<context>
    <name>wj::FieldEditor</name>
    <message>
        <source>Edit %1</source>
        <translation>編輯 %1</translation>
    </message>
    <message>
        <source>What you typed in %1 was not kept as it stands.</source>
        <translation>您在 %1 輸入的內容未能照原樣保留。</translation>
    </message>
</context>
<context>
    <name>wj::FieldRow</name>
    <message>
        <source>More for %1</source>
        <translation>%1 的更多選項</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Kept as plain text.</source>
        <translation>保留為純文字。</translation>
    </message>
    <message>
        <source>Edit as &amp;Text</source>
        <translation>以文字編輯(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Remove Field</source>
        <translation>移除欄位(&amp;R)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
</context>
<context>
    <name>wj::FighterPane</name>
    <message>
        <source>Fighter</source>
        <translation>戰鬥者</translation>
    </message>
    <message>
        <source>Add Gear…</source>
        <translation>加入裝備…</translation>
    </message>
    <message>
        <source>The fighter’s gear</source>
        <translation>戰鬥者的裝備</translation>
    </message>
    <message>
        <source>The fighter’s figures</source>
        <translation>戰鬥者的數值</translation>
    </message>
    <message>
        <source>There is no room for %1.</source>
        <translation>沒有位置可裝備 %1。</translation>
    </message>
    <message>
        <source>Fighter: %1</source>
        <translation>戰鬥者：%1</translation>
    </message>
    <message>
        <source>Take Gear Away</source>
        <translation>取下裝備</translation>
    </message>
    <message>
        <source>The fighter’s level</source>
        <translation>戰鬥者的等級</translation>
    </message>
    <message>
        <source>Finding the mobiles…</source>
        <translation>正在尋找生物…</translation>
    </message>
    <message>
        <source>a typical player</source>
        <translation>典型玩家</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>等級 %1</translation>
    </message>
    <message>
        <source>Who fights?</source>
        <translation>由誰戰鬥？</translation>
    </message>
    <message>
        <source>Finding the gear…</source>
        <translation>正在尋找裝備…</translation>
    </message>
    <message>
        <source>Weapon or armour</source>
        <translation>武器或護甲</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>移除(&amp;F)</translation>
    </message>
    <message>
        <source>Forget Kit</source>
        <translation>移除套裝</translation>
    </message>
    <message>
        <source>&amp;Keep as a Kit…</source>
        <translation>存為套裝(&amp;K)…</translation>
    </message>
    <message>
        <source>Keep as a Kit</source>
        <translation>存為套裝</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名稱(&amp;N)</translation>
    </message>
    <message>
        <source>This player and its gear are saved with the world, in place of any kit of that name.</source>
        <translation>此玩家及其裝備會隨世界儲存，並取代同名的套裝。</translation>
    </message>
    <message>
        <source>Keep Kit</source>
        <translation>儲存套裝</translation>
    </message>
    <message>
        <source>Press to choose another fighter.</source>
        <translation>按下以選擇其他戰鬥者。</translation>
    </message>
    <message>
        <source>Level </source>
        <translation>等級 </translation>
    </message>
    <message>
        <source>Kits</source>
        <translation>套裝</translation>
    </message>
    <message>
        <source>Before abilities and gear count:</source>
        <translation>計入屬性與裝備之前：</translation>
    </message>
    <message>
        <source>What the Odds Assume</source>
        <translation>勝算的前提</translation>
    </message>
</context>
<context>
    <name>wj::FileCommands</name>
    <message>
        <source>New &amp;World…</source>
        <translation>新增世界(&amp;W)…</translation>
    </message>
    <message>
        <source>New &amp;Zone…</source>
        <translation>新增區域(&amp;Z)…</translation>
    </message>
    <message>
        <source>New &amp;Map…</source>
        <translation>新增地圖(&amp;M)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>開啟資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>開啟資料夾</translation>
    </message>
    <message>
        <source>&amp;Open File…</source>
        <translation>開啟檔案(&amp;O)…</translation>
    </message>
    <message>
        <source>Open File</source>
        <translation>開啟檔案</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>開啟最近使用的項目(&amp;R)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>尚無項目</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>全部儲存(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>匯出圖片(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close World</source>
        <translation>關閉世界(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在開啟 %1…</translation>
    </message>
    <message>
        <source>Some files were left out.</source>
        <translation>已略過部分檔案。</translation>
    </message>
    <message>
        <source>This is your own copy, in %1.</source>
        <translation>這是您自己的副本，位於 %1。</translation>
    </message>
    <message>
        <source>New Zone</source>
        <translation>新增區域</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>標題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;File name</source>
        <translation>檔案名稱(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>作者(&amp;A)</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新增地圖</translation>
    </message>
    <message>
        <source>First &amp;level’s name</source>
        <translation>第一個樓層的名稱(&amp;L)</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>樓層名稱</translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation>正在繪製圖片…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已匯出 %1。</translation>
    </message>
    <message>
        <source>Rever&amp;t to Saved</source>
        <translation>還原為已儲存的版本(&amp;T)</translation>
    </message>
    <message>
        <source>%1 has no unsaved changes.</source>
        <translation>%1 沒有未儲存的變更。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Reverted %1. Undo brings your changes back.</source>
        <translation>已還原 %1。復原可取回您的變更。</translation>
    </message>
    <message>
        <source>Other files have unsaved changes too.</source>
        <translation>其他檔案也有未儲存的變更。</translation>
    </message>
    <message>
        <source>If one edit changed several, as a rename does, reverting only this file can break links.</source>
        <translation>若一次編輯（例如重新命名）變更了多個檔案，只還原此檔案可能會使連結失效。</translation>
    </message>
    <message>
        <source>Revert &amp;This File</source>
        <translation>還原此檔案(&amp;T)</translation>
    </message>
    <message>
        <source>Revert &amp;All</source>
        <translation>全部還原(&amp;A)</translation>
    </message>
    <message>
        <source>The game would not take a file in this folder for a zone. Choose another folder.</source>
        <translation>遊戲不會把此資料夾中的檔案當成區域。請選擇其他資料夾。</translation>
    </message>
    <message>
        <source>Open a Sam&amp;ple</source>
        <translation>開啟範例(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;xport Atlas…</source>
        <translation>匯出圖集(&amp;X)…</translation>
    </message>
    <message>
        <source>Spoilers and Starts…</source>
        <translation>劇透與起點…</translation>
    </message>
    <message>
        <source>Zones and maps (%1);;All files (*)</source>
        <translation>區域與地圖 (%1);;所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>wj::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>區分大小寫</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全字相符</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>規則運算式</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>找上一個</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>找下一個</translation>
    </message>
    <message>
        <source>Close the Find Bar</source>
        <translation>關閉尋找列</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>沒有相符項目</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 個相符項目</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2, from the other end</source>
        <translation>第 %1 個，共 %2 個，已從另一端繼續</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 個，共 %2 個</translation>
    </message>
</context>
<context>
    <name>wj::Flags</name>
    <message>
        <source>Players need a light here.</source>
        <translation>玩家在這裡需要光源。</translation>
    </message>
    <message>
        <source>Whoever walks in dies, and loses their gear.</source>
        <translation>走進來的人會死亡並失去裝備。</translation>
    </message>
    <message>
        <source>Mobiles do not wander in.</source>
        <translation>生物不會遊蕩進來。</translation>
    </message>
    <message>
        <source>No weather is seen here.</source>
        <translation>這裡看不到天氣。</translation>
    </message>
    <message>
        <source>Nobody can fight here.</source>
        <translation>這裡無法戰鬥。</translation>
    </message>
    <message>
        <source>Shouts and gossip are not heard here.</source>
        <translation>這裡聽不到喊叫與閒聊。</translation>
    </message>
    <message>
        <source>The track skill finds no way through it.</source>
        <translation>追蹤技能找不到經過這裡的路。</translation>
    </message>
    <message>
        <source>Spells fail here.</source>
        <translation>法術在這裡無效。</translation>
    </message>
    <message>
        <source>Only a few players fit in at once.</source>
        <translation>同時只容得下少數玩家。</translation>
    </message>
    <message>
        <source>Nobody can teleport in.</source>
        <translation>沒有人能傳送進來。</translation>
    </message>
    <message>
        <source>Only the higher immortals may enter.</source>
        <translation>只有高階神祇可以進入。</translation>
    </message>
    <message>
        <source>A player’s house. The server sets this.</source>
        <translation>玩家的房屋。由伺服器設定。</translation>
    </message>
    <message>
        <source>The house needs saving. The server sets this.</source>
        <translation>房屋需要儲存。由伺服器設定。</translation>
    </message>
    <message>
        <source>It leads into a house. The server sets this.</source>
        <translation>它通往一間房屋。由伺服器設定。</translation>
    </message>
    <message>
        <source>The server keeps this for its own editor.</source>
        <translation>伺服器保留給自己的編輯器使用。</translation>
    </message>
    <message>
        <source>The server sets this while it looks for a path.</source>
        <translation>伺服器在尋找路徑時設定。</translation>
    </message>
    <message>
        <source>Its map is drawn as a map of the world.</source>
        <translation>它的地圖會畫成世界地圖。</translation>
    </message>
    <message>
        <source>The server’s code has a routine for it.</source>
        <translation>伺服器程式碼中有它專用的常式。</translation>
    </message>
    <message>
        <source>It stays in its room.</source>
        <translation>它會留在自己的房間。</translation>
    </message>
    <message>
        <source>It picks up what lies on the ground.</source>
        <translation>它會撿起地上的東西。</translation>
    </message>
    <message>
        <source>It cannot be backstabbed.</source>
        <translation>它不會被背刺。</translation>
    </message>
    <message>
        <source>It attacks any player that it can see.</source>
        <translation>它會攻擊看得到的任何玩家。</translation>
    </message>
    <message>
        <source>It never wanders out of its zone.</source>
        <translation>它絕不會遊蕩出自己的區域。</translation>
    </message>
    <message>
        <source>It flees when badly hurt.</source>
        <translation>它重傷時會逃跑。</translation>
    </message>
    <message>
        <source>It attacks evil players on sight.</source>
        <translation>它一見到邪惡玩家就攻擊。</translation>
    </message>
    <message>
        <source>It attacks good players on sight.</source>
        <translation>它一見到善良玩家就攻擊。</translation>
    </message>
    <message>
        <source>It attacks neutral players on sight.</source>
        <translation>它一見到中立玩家就攻擊。</translation>
    </message>
    <message>
        <source>It remembers who attacked it, and takes revenge.</source>
        <translation>它會記住攻擊過它的人並報復。</translation>
    </message>
    <message>
        <source>It joins in when a player fights another mobile.</source>
        <translation>玩家與其他生物戰鬥時，它會加入。</translation>
    </message>
    <message>
        <source>The charm spell fails on it.</source>
        <translation>魅惑術對它無效。</translation>
    </message>
    <message>
        <source>The summon spell fails on it.</source>
        <translation>召喚術對它無效。</translation>
    </message>
    <message>
        <source>The sleep spell fails on it.</source>
        <translation>睡眠術對它無效。</translation>
    </message>
    <message>
        <source>It cannot be bashed.</source>
        <translation>它不會被撞倒。</translation>
    </message>
    <message>
        <source>The blindness spell fails on it.</source>
        <translation>目盲術對它無效。</translation>
    </message>
    <message>
        <source>Nobody can attack it.</source>
        <translation>沒有人能攻擊它。</translation>
    </message>
    <message>
        <source>Cannot see.</source>
        <translation>看不見。</translation>
    </message>
    <message>
        <source>Is seen only by those who detect the invisible.</source>
        <translation>只有能偵測隱形的人看得到。</translation>
    </message>
    <message>
        <source>Sees who is good and who is evil.</source>
        <translation>看得出誰善良、誰邪惡。</translation>
    </message>
    <message>
        <source>Sees what is invisible.</source>
        <translation>看得到隱形的事物。</translation>
    </message>
    <message>
        <source>Sees which objects are magical.</source>
        <translation>看得出哪些物品有魔法。</translation>
    </message>
    <message>
        <source>Senses those who hide.</source>
        <translation>能察覺躲藏的人。</translation>
    </message>
    <message>
        <source>Crosses deep water without a boat.</source>
        <translation>不用船就能渡過深水。</translation>
    </message>
    <message>
        <source>Takes half damage.</source>
        <translation>受到的傷害減半。</translation>
    </message>
    <message>
        <source>Is cursed.</source>
        <translation>受到詛咒。</translation>
    </message>
    <message>
        <source>Sees in the dark.</source>
        <translation>能在黑暗中視物。</translation>
    </message>
    <message>
        <source>Is poisoned, and loses hit points each hour.</source>
        <translation>已中毒，每小時損失生命值。</translation>
    </message>
    <message>
        <source>Is protected from evil.</source>
        <translation>受到防護，可抵禦邪惡。</translation>
    </message>
    <message>
        <source>Is protected from good.</source>
        <translation>受到防護，可抵禦善良。</translation>
    </message>
    <message>
        <source>Cannot be woken.</source>
        <translation>無法被叫醒。</translation>
    </message>
    <message>
        <source>Cannot be tracked.</source>
        <translation>無法被追蹤。</translation>
    </message>
    <message>
        <source>Can enter the air, and cross deep water.</source>
        <translation>能進入空中，也能渡過深水。</translation>
    </message>
    <message>
        <source>Can go under water.</source>
        <translation>能進入水下。</translation>
    </message>
    <message>
        <source>Comes and goes without a message.</source>
        <translation>來去都不會顯示訊息。</translation>
    </message>
    <message>
        <source>Is hidden from those in the room.</source>
        <translation>房間裡的人看不到它。</translation>
    </message>
    <message>
        <source>Obeys whoever it follows.</source>
        <translation>服從它所跟隨的人。</translation>
    </message>
    <message>
        <source>Players read that it glows.</source>
        <translation>玩家會讀到它在發光。</translation>
    </message>
    <message>
        <source>Players read that it hums.</source>
        <translation>玩家會讀到它嗡嗡作響。</translation>
    </message>
    <message>
        <source>It cannot be kept in rent.</source>
        <translation>它無法付租金寄存。</translation>
    </message>
    <message>
        <source>It cannot be donated.</source>
        <translation>它無法捐贈。</translation>
    </message>
    <message>
        <source>It cannot be made invisible.</source>
        <translation>它無法被隱形。</translation>
    </message>
    <message>
        <source>It is seen only by those who detect the invisible.</source>
        <translation>只有能偵測隱形的人看得到它。</translation>
    </message>
    <message>
        <source>It shows as magical, and cannot be enchanted.</source>
        <translation>它會顯示為魔法物品，且無法附魔。</translation>
    </message>
    <message>
        <source>It is cursed: it cannot be dropped or given away.</source>
        <translation>它受到詛咒：無法丟棄或送人。</translation>
    </message>
    <message>
        <source>It glows blue to those who detect alignment.</source>
        <translation>能偵測陣營的人會看到它發出藍光。</translation>
    </message>
    <message>
        <source>Good characters cannot wear it.</source>
        <translation>善良角色無法穿戴它。</translation>
    </message>
    <message>
        <source>Evil characters cannot wear it.</source>
        <translation>邪惡角色無法穿戴它。</translation>
    </message>
    <message>
        <source>Neutral characters cannot wear it.</source>
        <translation>中立角色無法穿戴它。</translation>
    </message>
    <message>
        <source>Mages cannot wear it.</source>
        <translation>法師無法穿戴它。</translation>
    </message>
    <message>
        <source>Clerics cannot wear it.</source>
        <translation>牧師無法穿戴它。</translation>
    </message>
    <message>
        <source>Thieves cannot wear it.</source>
        <translation>盜賊無法穿戴它。</translation>
    </message>
    <message>
        <source>Warriors cannot wear it.</source>
        <translation>戰士無法穿戴它。</translation>
    </message>
    <message>
        <source>No shop will buy it.</source>
        <translation>沒有商店會收購它。</translation>
    </message>
    <message>
        <source>Shops sell it for quest points.</source>
        <translation>商店以任務點數販售它。</translation>
    </message>
    <message>
        <source>It can be picked up. Anything worn needs this too.</source>
        <translation>它可以撿起。可穿戴的物品也都需要此項。</translation>
    </message>
    <message>
        <source>It is worn on either finger.</source>
        <translation>它戴在任一手指上。</translation>
    </message>
    <message>
        <source>It is worn round the neck, which has room for two.</source>
        <translation>它戴在頸部，該處可戴兩件。</translation>
    </message>
    <message>
        <source>It is worn on the body, where armour counts three times.</source>
        <translation>它穿在身上，該處護甲以三倍計。</translation>
    </message>
    <message>
        <source>It is worn on the head, where armour counts twice.</source>
        <translation>它戴在頭上，該處護甲以兩倍計。</translation>
    </message>
    <message>
        <source>It is worn on the legs, where armour counts twice.</source>
        <translation>它穿在腿上，該處護甲以兩倍計。</translation>
    </message>
    <message>
        <source>It is worn on the feet.</source>
        <translation>它穿在腳上。</translation>
    </message>
    <message>
        <source>It is worn on the hands.</source>
        <translation>它戴在手上。</translation>
    </message>
    <message>
        <source>It is worn on the arms.</source>
        <translation>它戴在手臂上。</translation>
    </message>
    <message>
        <source>It is used as a shield.</source>
        <translation>它當作盾牌使用。</translation>
    </message>
    <message>
        <source>It is worn about the body, like a cloak.</source>
        <translation>它像斗篷一樣披在身上。</translation>
    </message>
    <message>
        <source>It is worn round the waist.</source>
        <translation>它繫在腰間。</translation>
    </message>
    <message>
        <source>It is worn on either wrist.</source>
        <translation>它戴在任一手腕上。</translation>
    </message>
    <message>
        <source>It can be wielded as a weapon.</source>
        <translation>它可以當作武器持用。</translation>
    </message>
    <message>
        <source>It can be held in the hand.</source>
        <translation>它可以拿在手中。</translation>
    </message>
    <message>
        <source>It has a lid, which opens and closes.</source>
        <translation>它有可以開關的蓋子。</translation>
    </message>
    <message>
        <source>Its lock cannot be picked.</source>
        <translation>它的鎖無法撬開。</translation>
    </message>
    <message>
        <source>It starts closed.</source>
        <translation>它一開始是關著的。</translation>
    </message>
    <message>
        <source>It starts locked, and needs its key.</source>
        <translation>它一開始是鎖著的，需要鑰匙。</translation>
    </message>
    <message>
        <source>Players cannot enter it.</source>
        <translation>玩家無法進入。</translation>
    </message>
    <message>
        <source>The lower immortals cannot enter it.</source>
        <translation>低階神祇無法進入。</translation>
    </message>
    <message>
        <source>It is kept for quests. The server does nothing with this.</source>
        <translation>保留給任務使用。伺服器不會處理此項。</translation>
    </message>
    <message>
        <source>It is joined to the world, and the areas command lists it.</source>
        <translation>它已連上世界，areas 指令會列出它。</translation>
    </message>
    <message>
        <source>The server’s own editor will not change it.</source>
        <translation>伺服器自己的編輯器不會變更它。</translation>
    </message>
    <message>
        <source>Nobody can teleport in or out.</source>
        <translation>沒有人能傳送進出。</translation>
    </message>
    <message>
        <source>Players can hurt the keeper, who then fights.</source>
        <translation>玩家可以傷害店主，店主會還擊。</translation>
    </message>
    <message>
        <source>The keeper banks spare gold, out of reach of thieves.</source>
        <translation>店主會把多餘的金幣存入銀行，讓盜賊偷不到。</translation>
    </message>
    <message>
        <source>The keeper never runs out of gold.</source>
        <translation>店主的金幣永遠用不完。</translation>
    </message>
    <message>
        <source>It will not trade with good players.</source>
        <translation>不與善良玩家交易。</translation>
    </message>
    <message>
        <source>It will not trade with evil players.</source>
        <translation>不與邪惡玩家交易。</translation>
    </message>
    <message>
        <source>It will not trade with neutral players.</source>
        <translation>不與中立玩家交易。</translation>
    </message>
    <message>
        <source>It will not trade with mages.</source>
        <translation>不與法師交易。</translation>
    </message>
    <message>
        <source>It will not trade with clerics.</source>
        <translation>不與牧師交易。</translation>
    </message>
    <message>
        <source>It will not trade with thieves.</source>
        <translation>不與盜賊交易。</translation>
    </message>
    <message>
        <source>It will not trade with warriors.</source>
        <translation>不與戰士交易。</translation>
    </message>
    <message>
        <source>A player can take it again after completing it.</source>
        <translation>玩家完成後可以再次接下。</translation>
    </message>
    <message>
        <source>Its random event runs even with no player in the zone.</source>
        <translation>即使區域內沒有玩家，它的隨機事件也會執行。</translation>
    </message>
</context>
<context>
    <name>wj::FrozenColumns</name>
    <message>
        <source>Names of the rows</source>
        <translation>各列的名稱</translation>
    </message>
</context>
<context>
    <name>wj::GeneratorDialog</name>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>產生</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>選取範圍</translation>
    </message>
    <message>
        <source>A new level</source>
        <translation>新的樓層</translation>
    </message>
    <message>
        <source>All of this level</source>
        <translation>整個樓層</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>種類(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>目標(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名稱(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;z, in feet</source>
        <translation>z，單位為英尺(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>寬度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>種子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Another Seed</source>
        <translation>換一個種子(&amp;A)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>大廳</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Room size</source>
        <translation>房間大小</translation>
    </message>
    <message>
        <source>Furnishings</source>
        <translation>擺設</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陸地</translation>
    </message>
    <message>
        <source>Bay size</source>
        <translation>海灣大小</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>All the ground is connected. Stairs that lack a partner get one, so paint those first.</source>
        <translation>所有地面都相連。沒有對應通道的樓梯會補上一個，所以請先畫好樓梯。</translation>
    </message>
    <message>
        <source>A new level under the selection</source>
        <translation>選取範圍下方的新樓層</translation>
    </message>
    <message>
        <source>A new level over the stairs at %1, %2</source>
        <translation>%1, %2 樓梯上方的新樓層</translation>
    </message>
    <message>
        <source>A new level under the stairs at %1, %2</source>
        <translation>%1, %2 樓梯下方的新樓層</translation>
    </message>
    <message>
        <source>Set pieces and water</source>
        <translation>場景與水域</translation>
    </message>
    <message>
        <source>Town size</source>
        <translation>城鎮大小</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>街區大小</translation>
    </message>
    <message>
        <source>Trees and landmarks</source>
        <translation>樹木與地標</translation>
    </message>
</context>
<context>
    <name>wj::GlyphPalette</name>
    <message>
        <source>Search glyphs</source>
        <translation>搜尋字符</translation>
    </message>
    <message>
        <source>Name or glyph</source>
        <translation>名稱或字符</translation>
    </message>
    <message>
        <source>Recent glyphs</source>
        <translation>最近使用的字符</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2. Esc puts it down.</source>
        <translation>%1 × %2 的圖章。按 Esc 放下。</translation>
    </message>
    <message>
        <source>No glyph matches “%1”.</source>
        <translation>沒有符合「%1」的字符。</translation>
    </message>
    <message>
        <source>%L1 here</source>
        <translation>這裡有 %L1 個</translation>
    </message>
</context>
<context>
    <name>wj::GraphCommands</name>
    <message>
        <source>Di&amp;g</source>
        <translation>挖掘(&amp;G)</translation>
    </message>
    <message>
        <source>Dig %1</source>
        <translation>向%1挖掘</translation>
    </message>
    <message>
        <source>Gr&amp;aph</source>
        <translation>出口圖(&amp;A)</translation>
    </message>
    <message>
        <source>Add Room</source>
        <translation>新增房間</translation>
    </message>
    <message>
        <source>Connect To…</source>
        <translation>連接到…</translation>
    </message>
    <message>
        <source>Add Door…</source>
        <translation>新增門…</translation>
    </message>
    <message>
        <source>One Way or Both Ways…</source>
        <translation>單向或雙向…</translation>
    </message>
    <message>
        <source>Remove Exit…</source>
        <translation>移除出口…</translation>
    </message>
    <message>
        <source>Remove which exit?</source>
        <translation>要移除哪個出口？</translation>
    </message>
    <message>
        <source>Remove Exit</source>
        <translation>移除出口</translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation>刪除選取項目</translation>
    </message>
    <message>
        <source>Arrange Automatically</source>
        <translation>自動排列</translation>
    </message>
    <message>
        <source>Arrange Rooms</source>
        <translation>排列房間</translation>
    </message>
    <message>
        <source>Select a room first.</source>
        <translation>請先選取房間。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Connect Rooms</source>
        <translation>連接房間</translation>
    </message>
    <message>
        <source>To which room, in any zone?</source>
        <translation>要連到哪個房間（不限區域）？</translation>
    </message>
    <message>
        <source>Which way?</source>
        <translation>往哪個方向？</translation>
    </message>
    <message>
        <source>Another room is in the way.</source>
        <translation>有另一個房間擋住了。</translation>
    </message>
    <message>
        <source>This room has no exits yet. Dig one with Ctrl and an arrow key.</source>
        <translation>此房間還沒有出口。請按 Ctrl 加方向鍵挖一個。</translation>
    </message>
    <message>
        <source>Change which exit?</source>
        <translation>要變更哪個出口？</translation>
    </message>
    <message>
        <source>Change Exit</source>
        <translation>變更出口</translation>
    </message>
    <message>
        <source>Put a door on which exit?</source>
        <translation>要在哪個出口裝門？</translation>
    </message>
    <message>
        <source>Add Door</source>
        <translation>新增門</translation>
    </message>
    <message>
        <source>This exit is one way, as the way back leads to %1 already.</source>
        <translation>這個出口是單向的，因為回程的方向已通往 %1。</translation>
    </message>
    <message>
        <source>Leads to %1</source>
        <translation>通往 %1</translation>
    </message>
    <message>
        <source>Put a Thing Here…</source>
        <translation>在此放置物件…</translation>
    </message>
    <message>
        <source>Put what in %1?</source>
        <translation>要在 %1 放置什麼？</translation>
    </message>
</context>
<context>
    <name>wj::GraphInput</name>
    <message>
        <source>%1: drag to a room to connect it, or to an empty place to dig.</source>
        <translation>%1：拖曳到房間即可連接，拖曳到空白處即可挖掘。</translation>
    </message>
    <message>
        <source>%1, which does not exist</source>
        <translation>%1（不存在）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1通往 %2</translation>
    </message>
    <message>
        <source>%1 leads nowhere yet.</source>
        <translation>%1尚未通往任何地方。</translation>
    </message>
</context>
<context>
    <name>wj::GraphTools</name>
    <message>
        <source>Floors</source>
        <translation>樓層</translation>
    </message>
    <message>
        <source>Colour Rooms By</source>
        <translation>房間著色依據</translation>
    </message>
    <message numerus="yes">
        <source>All %n floor(s)</source>
        <translation>
            <numerusform>全部 %n 個樓層</numerusform>
        </translation>
    </message>
    <message>
        <source>One floor</source>
        <translation>單一樓層</translation>
    </message>
    <message>
        <source>Show one floor or all</source>
        <translation>顯示單一樓層或全部</translation>
    </message>
    <message>
        <source>All Floors</source>
        <translation>所有樓層</translation>
    </message>
    <message>
        <source>Floor Above</source>
        <translation>上一層</translation>
    </message>
    <message>
        <source>Floor Below</source>
        <translation>下一層</translation>
    </message>
    <message>
        <source>There is no floor above this one.</source>
        <translation>這一層之上沒有樓層。</translation>
    </message>
    <message>
        <source>There is no floor below this one.</source>
        <translation>這一層之下沒有樓層。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n room(s)</source>
        <translation>
            <numerusform>%1，%n 個房間</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual Colours</source>
        <translation>一般色彩</translation>
    </message>
    <message>
        <source>Every Combination</source>
        <translation>每一種組合</translation>
    </message>
</context>
<context>
    <name>wj::GraphView</name>
    <message>
        <source>Exit graph</source>
        <translation>出口圖</translation>
    </message>
    <message>
        <source>Arrow keys walk, Ctrl with an arrow digs, and Enter opens the form.</source>
        <translation>方向鍵可行走，Ctrl 加方向鍵可挖掘，Enter 可開啟表單。</translation>
    </message>
    <message>
        <source>This zone has no rooms yet. Press R to add one.</source>
        <translation>此區域還沒有房間。按 R 即可新增。</translation>
    </message>
    <message>
        <source>Laying out the rooms…</source>
        <translation>正在排列房間…</translation>
    </message>
</context>
<context>
    <name>wj::GridInput</name>
    <message>
        <source>Move Cells</source>
        <translation>移動格子</translation>
    </message>
    <message>
        <source>Type two characters a cell. Enter accepts, Shift+Enter starts a row, Esc cancels.</source>
        <translation>每格輸入兩個字元。Enter 確認，Shift+Enter 換列，Esc 取消。</translation>
    </message>
</context>
<context>
    <name>wj::GridView</name>
    <message>
        <source>Map grid</source>
        <translation>地圖網格</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor. Enter uses the tool, and Shift with an arrow drags it.</source>
        <translation>方向鍵可移動游標。Enter 可使用工具，Shift 加方向鍵可拖曳工具。</translation>
    </message>
    <message>
        <source>x %1, y %2, z %3</source>
        <translation>x %1，y %2，z %3</translation>
    </message>
    <message>
        <source>This map has no levels yet. Choose Level &gt; Add Level.</source>
        <translation>此地圖還沒有樓層。請選擇「樓層 &gt; 新增樓層」。</translation>
    </message>
    <message>
        <source>Lair of %1</source>
        <translation>%1 的巢穴</translation>
    </message>
    <message>
        <source>the respawn point</source>
        <translation>重生點</translation>
    </message>
    <message>
        <source>%1, without a partner</source>
        <translation>%1，沒有對應的通道</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>向上通往 %1</translation>
    </message>
    <message>
        <source>Down to %1</source>
        <translation>向下通往 %1</translation>
    </message>
    <message>
        <source>Falls to %1</source>
        <translation>墜落至 %1</translation>
    </message>
    <message>
        <source>Clash with %1</source>
        <translation>與%1衝突</translation>
    </message>
    <message>
        <source>Cells that see it: %1</source>
        <translation>看得到它的格數：%1</translation>
    </message>
    <message>
        <source>Too dark to see. N gives night vision.</source>
        <translation>太暗了，看不見。按 N 開啟夜視。</translation>
    </message>
    <message>
        <source>x %1, y %2, %3</source>
        <translation>x %1，y %2，%3</translation>
    </message>
</context>
<context>
    <name>wj::Legend</name>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Town floor</source>
        <translation>城鎮地板</translation>
    </message>
    <message>
        <source>No-recall floor</source>
        <translation>禁止召回的地板</translation>
    </message>
    <message>
        <source>Floor in black fog</source>
        <translation>黑霧中的地板</translation>
    </message>
    <message>
        <source>Unlit floor</source>
        <translation>無光的地板</translation>
    </message>
    <message>
        <source>Floor, second form</source>
        <translation>地板，第二型</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>Deep grass</source>
        <translation>深草</translation>
    </message>
    <message>
        <source>Sparse grass</source>
        <translation>稀疏草地</translation>
    </message>
    <message>
        <source>Bare earth</source>
        <translation>裸土</translation>
    </message>
    <message>
        <source>Bare earth, half</source>
        <translation>裸土，半格</translation>
    </message>
    <message>
        <source>Rubble, left</source>
        <translation>瓦礫，左</translation>
    </message>
    <message>
        <source>Rubble, right</source>
        <translation>瓦礫，右</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>半空</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>虛空</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>牆壁</translation>
    </message>
    <message>
        <source>Town wall</source>
        <translation>城鎮牆</translation>
    </message>
    <message>
        <source>Warded wall</source>
        <translation>結界牆</translation>
    </message>
    <message>
        <source>Warded town wall</source>
        <translation>城鎮結界牆</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Grate</source>
        <translation>柵欄</translation>
    </message>
    <message>
        <source>Door, east-west</source>
        <translation>門，東西向</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Door, north-south</source>
        <translation>門，南北向</translation>
    </message>
    <message>
        <source>Town door, east-west</source>
        <translation>城鎮門，東西向</translation>
    </message>
    <message>
        <source>Town door, north-south</source>
        <translation>城鎮門，南北向</translation>
    </message>
    <message>
        <source>No-recall door, east-west</source>
        <translation>禁止召回的門，東西向</translation>
    </message>
    <message>
        <source>No-recall door, north-south</source>
        <translation>禁止召回的門，南北向</translation>
    </message>
    <message>
        <source>Open door, east-west</source>
        <translation>開著的門，東西向</translation>
    </message>
    <message>
        <source>Open door, north-south</source>
        <translation>開著的門，南北向</translation>
    </message>
    <message>
        <source>Locked door, east-west</source>
        <translation>上鎖的門，東西向</translation>
    </message>
    <message>
        <source>Locked door, north-south</source>
        <translation>上鎖的門，南北向</translation>
    </message>
    <message>
        <source>Secret door</source>
        <translation>暗門</translation>
    </message>
    <message>
        <source>No-recall secret door</source>
        <translation>禁止召回的暗門</translation>
    </message>
    <message>
        <source>Secret rock door</source>
        <translation>岩石暗門</translation>
    </message>
    <message>
        <source>Stairs up</source>
        <translation>上行樓梯</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>樓梯</translation>
    </message>
    <message>
        <source>Stairs down</source>
        <translation>下行樓梯</translation>
    </message>
    <message>
        <source>Stairs up and down</source>
        <translation>上下行樓梯</translation>
    </message>
    <message>
        <source>Town stairs up</source>
        <translation>城鎮上行樓梯</translation>
    </message>
    <message>
        <source>Town stairs down</source>
        <translation>城鎮下行樓梯</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>坑洞</translation>
    </message>
    <message>
        <source>Pit bottom</source>
        <translation>坑底</translation>
    </message>
    <message>
        <source>Database stairs up</source>
        <translation>資料庫上行樓梯</translation>
    </message>
    <message>
        <source>Database stairs down</source>
        <translation>資料庫下行樓梯</translation>
    </message>
    <message>
        <source>Database stairs up, second form</source>
        <translation>資料庫上行樓梯，第二型</translation>
    </message>
    <message>
        <source>Database stairs down, second form</source>
        <translation>資料庫下行樓梯，第二型</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Water and ice</source>
        <translation>水與冰</translation>
    </message>
    <message>
        <source>Town water</source>
        <translation>城鎮水域</translation>
    </message>
    <message>
        <source>No-recall water</source>
        <translation>禁止召回的水域</translation>
    </message>
    <message>
        <source>Fountain of balm</source>
        <translation>療癒之泉</translation>
    </message>
    <message>
        <source>Reef</source>
        <translation>礁石</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>Ice wall, walkable</source>
        <translation>冰牆，可行走</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>橋樑</translation>
    </message>
    <message>
        <source>Town bridge</source>
        <translation>城鎮橋</translation>
    </message>
    <message>
        <source>No-recall bridge</source>
        <translation>禁止召回的橋</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>甲板</translation>
    </message>
    <message>
        <source>Deck, second form</source>
        <translation>甲板，第二型</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>樹木</translation>
    </message>
    <message>
        <source>Town forest</source>
        <translation>城鎮森林</translation>
    </message>
    <message>
        <source>No-recall forest</source>
        <translation>禁止召回的森林</translation>
    </message>
    <message>
        <source>Dead forest (loads as living)</source>
        <translation>枯林（載入後為活林）</translation>
    </message>
    <message>
        <source>Tree, half</source>
        <translation>樹，半格</translation>
    </message>
    <message>
        <source>Thicket, impassable</source>
        <translation>灌木叢，無法通行</translation>
    </message>
    <message>
        <source>Burnt trees</source>
        <translation>燒焦的樹林</translation>
    </message>
    <message>
        <source>Burnt tree, half</source>
        <translation>燒焦的樹，半格</translation>
    </message>
    <message>
        <source>Frosted trees</source>
        <translation>結霜的樹林</translation>
    </message>
    <message>
        <source>Frosted tree, half</source>
        <translation>結霜的樹，半格</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>櫃檯</translation>
    </message>
    <message>
        <source>Furniture</source>
        <translation>家具</translation>
    </message>
    <message>
        <source>Counter for items</source>
        <translation>置物櫃檯</translation>
    </message>
    <message>
        <source>Altar</source>
        <translation>祭壇</translation>
    </message>
    <message>
        <source>Altar for items</source>
        <translation>置物祭壇</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>垃圾桶</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>設施</translation>
    </message>
    <message>
        <source>Town bin</source>
        <translation>城鎮垃圾桶</translation>
    </message>
    <message>
        <source>No-recall bin</source>
        <translation>禁止召回的垃圾桶</translation>
    </message>
    <message>
        <source>Locker</source>
        <translation>置物櫃</translation>
    </message>
    <message>
        <source>Ornic locker</source>
        <translation>Ornic 置物櫃</translation>
    </message>
    <message>
        <source>Deck locker</source>
        <translation>甲板置物櫃</translation>
    </message>
    <message>
        <source>Scribing crystal</source>
        <translation>抄寫水晶</translation>
    </message>
    <message>
        <source>Deck scribing crystal</source>
        <translation>甲板抄寫水晶</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡子</translation>
    </message>
    <message>
        <source>Boxing ring, announced</source>
        <translation>拳擊擂台，有播報</translation>
    </message>
    <message>
        <source>Boxing ring</source>
        <translation>拳擊擂台</translation>
    </message>
    <message>
        <source>Grave to the Underworld</source>
        <translation>通往冥界的墳墓</translation>
    </message>
    <message>
        <source>Ancestor rite, start</source>
        <translation>先祖儀式，起點</translation>
    </message>
    <message>
        <source>Ancestor rite, end</source>
        <translation>先祖儀式，終點</translation>
    </message>
    <message>
        <source>Portal marker</source>
        <translation>傳送門標記</translation>
    </message>
    <message>
        <source>Teleporter marker</source>
        <translation>傳送點標記</translation>
    </message>
    <message>
        <source>Floor: climb down, one hand</source>
        <translation>地板：向下爬，單手</translation>
    </message>
    <message>
        <source>Climbs</source>
        <translation>攀爬處</translation>
    </message>
    <message>
        <source>Floor: climb up, one hand</source>
        <translation>地板：向上爬，單手</translation>
    </message>
    <message>
        <source>Floor: climb down, two hands</source>
        <translation>地板：向下爬，雙手</translation>
    </message>
    <message>
        <source>Floor: climb up, two hands</source>
        <translation>地板：向上爬，雙手</translation>
    </message>
    <message>
        <source>Dotted floor: climb down, one hand</source>
        <translation>點狀地板：向下爬，單手</translation>
    </message>
    <message>
        <source>Dotted floor: climb up, one hand</source>
        <translation>點狀地板：向上爬，單手</translation>
    </message>
    <message>
        <source>Dotted floor: climb down, two hands</source>
        <translation>點狀地板：向下爬，雙手</translation>
    </message>
    <message>
        <source>Dotted floor: climb up, two hands</source>
        <translation>點狀地板：向上爬，雙手</translation>
    </message>
    <message>
        <source>Bridge: climb down, one hand</source>
        <translation>橋：向下爬，單手</translation>
    </message>
    <message>
        <source>Bridge: climb up, one hand</source>
        <translation>橋：向上爬，單手</translation>
    </message>
    <message>
        <source>Bridge: climb down, two hands</source>
        <translation>橋：向下爬，雙手</translation>
    </message>
    <message>
        <source>Bridge: climb up, two hands</source>
        <translation>橋：向上爬，雙手</translation>
    </message>
    <message>
        <source>Ice: climb down, one hand</source>
        <translation>冰：向下爬，單手</translation>
    </message>
    <message>
        <source>Ice: climb up, one hand</source>
        <translation>冰：向上爬，單手</translation>
    </message>
    <message>
        <source>Ice: climb down, two hands</source>
        <translation>冰：向下爬，雙手</translation>
    </message>
    <message>
        <source>Ice: climb up, two hands</source>
        <translation>冰：向上爬，雙手</translation>
    </message>
    <message>
        <source>Water: climb down, one hand</source>
        <translation>水：向下爬，單手</translation>
    </message>
    <message>
        <source>Water: climb up, one hand</source>
        <translation>水：向上爬，單手</translation>
    </message>
    <message>
        <source>Water: climb down, two hands</source>
        <translation>水：向下爬，雙手</translation>
    </message>
    <message>
        <source>Water: climb up, two hands</source>
        <translation>水：向上爬，雙手</translation>
    </message>
    <message>
        <source>Forest: climb down, one hand</source>
        <translation>森林：向下爬，單手</translation>
    </message>
    <message>
        <source>Forest: climb up, one hand</source>
        <translation>森林：向上爬，單手</translation>
    </message>
    <message>
        <source>Forest: climb down, two hands</source>
        <translation>森林：向下爬，雙手</translation>
    </message>
    <message>
        <source>Forest: climb up, two hands</source>
        <translation>森林：向上爬，雙手</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Town fire</source>
        <translation>城鎮之火</translation>
    </message>
    <message>
        <source>Ornic flame</source>
        <translation>Ornic 火焰</translation>
    </message>
    <message>
        <source>Harmless fire</source>
        <translation>無害的火</translation>
    </message>
    <message>
        <source>Fire 10</source>
        <translation>火 10</translation>
    </message>
    <message>
        <source>Fire 20</source>
        <translation>火 20</translation>
    </message>
    <message>
        <source>Fire 30</source>
        <translation>火 30</translation>
    </message>
    <message>
        <source>Fire 40</source>
        <translation>火 40</translation>
    </message>
    <message>
        <source>Fire 50</source>
        <translation>火 50</translation>
    </message>
    <message>
        <source>Fire 60</source>
        <translation>火 60</translation>
    </message>
    <message>
        <source>Fire 70</source>
        <translation>火 70</translation>
    </message>
    <message>
        <source>Fire 80</source>
        <translation>火 80</translation>
    </message>
    <message>
        <source>Fire 90</source>
        <translation>火 90</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>蛛網</translation>
    </message>
    <message>
        <source>Webs and traps</source>
        <translation>蛛網與陷阱</translation>
    </message>
    <message>
        <source>Web, second form</source>
        <translation>蛛網，第二型</translation>
    </message>
    <message>
        <source>No-recall web</source>
        <translation>禁止召回的蛛網</translation>
    </message>
    <message>
        <source>Web 0</source>
        <translation>蛛網 0</translation>
    </message>
    <message>
        <source>Web 1</source>
        <translation>蛛網 1</translation>
    </message>
    <message>
        <source>Web 2</source>
        <translation>蛛網 2</translation>
    </message>
    <message>
        <source>Web 3</source>
        <translation>蛛網 3</translation>
    </message>
    <message>
        <source>Web 4</source>
        <translation>蛛網 4</translation>
    </message>
    <message>
        <source>Web 5</source>
        <translation>蛛網 5</translation>
    </message>
    <message>
        <source>Web 6</source>
        <translation>蛛網 6</translation>
    </message>
    <message>
        <source>Web 7</source>
        <translation>蛛網 7</translation>
    </message>
    <message>
        <source>Web 8</source>
        <translation>蛛網 8</translation>
    </message>
    <message>
        <source>Web 9</source>
        <translation>蛛網 9</translation>
    </message>
    <message>
        <source>Trap 60</source>
        <translation>陷阱 60</translation>
    </message>
    <message>
        <source>Trap in rubble</source>
        <translation>瓦礫中的陷阱</translation>
    </message>
    <message>
        <source>Trap 672</source>
        <translation>陷阱 672</translation>
    </message>
    <message>
        <source>Trap 686</source>
        <translation>陷阱 686</translation>
    </message>
    <message>
        <source>Trap 700</source>
        <translation>陷阱 700</translation>
    </message>
    <message>
        <source>Trap 714</source>
        <translation>陷阱 714</translation>
    </message>
    <message>
        <source>Trap 728</source>
        <translation>陷阱 728</translation>
    </message>
    <message>
        <source>Trap 742</source>
        <translation>陷阱 742</translation>
    </message>
    <message>
        <source>Trap 756</source>
        <translation>陷阱 756</translation>
    </message>
    <message>
        <source>Trap 770</source>
        <translation>陷阱 770</translation>
    </message>
    <message>
        <source>Trap 784</source>
        <translation>陷阱 784</translation>
    </message>
    <message>
        <source>Trap 798</source>
        <translation>陷阱 798</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>霧</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天氣</translation>
    </message>
    <message>
        <source>Lightning, picture only</source>
        <translation>閃電，僅圖像</translation>
    </message>
    <message>
        <source>Ice storm, picture only</source>
        <translation>冰風暴，僅圖像</translation>
    </message>
    <message>
        <source>Acid storm, picture only</source>
        <translation>酸液風暴，僅圖像</translation>
    </message>
    <message>
        <source>Tempest, picture only</source>
        <translation>暴風雨，僅圖像</translation>
    </message>
    <message>
        <source>Whirlwind, picture only</source>
        <translation>旋風，僅圖像</translation>
    </message>
    <message>
        <source>Unknown glyph</source>
        <translation>未知的字符</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>undead</source>
        <translation>不死生物</translation>
    </message>
    <message>
        <source>demon</source>
        <translation>惡魔</translation>
    </message>
    <message>
        <source>dragon kin</source>
        <translation>龍族</translation>
    </message>
    <message>
        <source>giant</source>
        <translation>巨人</translation>
    </message>
    <message>
        <source>elf</source>
        <translation>精靈</translation>
    </message>
    <message>
        <source>fey</source>
        <translation>妖精</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>植物</translation>
    </message>
    <message>
        <source>human</source>
        <translation>人類</translation>
    </message>
    <message>
        <source>humanoid</source>
        <translation>類人生物</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>動物</translation>
    </message>
    <message>
        <source>genie</source>
        <translation>巨靈</translation>
    </message>
    <message>
        <source>other creature</source>
        <translation>其他生物</translation>
    </message>
    <message>
        <source>unique</source>
        <translation>獨一無二</translation>
    </message>
    <message>
        <source>merchant</source>
        <translation>商人</translation>
    </message>
    <message>
        <source>flies</source>
        <translation>會飛</translation>
    </message>
    <message>
        <source>lives in water</source>
        <translation>水棲</translation>
    </message>
    <message>
        <source>amphibious</source>
        <translation>兩棲</translation>
    </message>
    <message>
        <source>bodiless</source>
        <translation>無實體</translation>
    </message>
    <message>
        <source>poisonous</source>
        <translation>有毒</translation>
    </message>
    <message>
        <source>hits hard</source>
        <translation>攻擊力強</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱小</translation>
    </message>
    <message>
        <source>needs silver</source>
        <translation>需用銀製武器</translation>
    </message>
    <message>
        <source>needs magic weapons</source>
        <translation>需用魔法武器</translation>
    </message>
</context>
<context>
    <name>wj::LevelCommands</name>
    <message>
        <source>Level &amp;Above</source>
        <translation>上一層(&amp;A)</translation>
    </message>
    <message>
        <source>Level &amp;Below</source>
        <translation>下一層(&amp;B)</translation>
    </message>
    <message>
        <source>A&amp;dd Level…</source>
        <translation>新增樓層(&amp;D)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level…</source>
        <translation>複製樓層(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Shift or Change z…</source>
        <translation>平移或變更 z(&amp;S)…</translation>
    </message>
    <message>
        <source>De&amp;lete Level</source>
        <translation>刪除樓層(&amp;L)</translation>
    </message>
    <message>
        <source>Delete Level</source>
        <translation>刪除樓層</translation>
    </message>
    <message>
        <source>Deleted the level at z=%1. Undo brings it back.</source>
        <translation>已刪除 z=%1 的樓層。可用「復原」找回。</translation>
    </message>
    <message>
        <source>&amp;Comments…</source>
        <translation>註解(&amp;C)…</translation>
    </message>
    <message>
        <source>Level Comments</source>
        <translation>樓層註解</translation>
    </message>
    <message>
        <source>Notes for builders, kept above the level’s header. The game skips them.</source>
        <translation>給建造者的備註，放在樓層標頭上方。遊戲會略過這些內容。</translation>
    </message>
    <message>
        <source>&amp;Tidy Headers…</source>
        <translation>整理標頭(&amp;T)…</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>新增樓層</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名稱(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;z, in feet</source>
        <translation>z，單位為英尺(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;x of the west edge</source>
        <translation>西側邊緣的 x(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;y of the north edge</source>
        <translation>北側邊緣的 y(&amp;Y)</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>複製樓層</translation>
    </message>
    <message>
        <source>&amp;z of the copy</source>
        <translation>副本的 z(&amp;Z)</translation>
    </message>
    <message>
        <source>Shift or Change z</source>
        <translation>平移或變更 z</translation>
    </message>
    <message>
        <source>Cells to the &amp;east</source>
        <translation>向東的格數(&amp;E)</translation>
    </message>
    <message>
        <source>Cells to the &amp;south</source>
        <translation>向南的格數(&amp;S)</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>移動樓層</translation>
    </message>
    <message>
        <source>Every header that can be tidied is tidy already.</source>
        <translation>能整理的標頭都已整理好。</translation>
    </message>
    <message>
        <source>Tidy Headers</source>
        <translation>整理標頭</translation>
    </message>
    <message>
        <source>Headers to rewrite: %1. The game will read each exactly as before.</source>
        <translation>要改寫的標頭：%1。遊戲讀到的內容會和原來完全相同。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>New &amp;z, in feet</source>
        <translation>新的 z，單位為英尺(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>產生(&amp;G)…</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>沒有任何變更。</translation>
    </message>
    <message>
        <source>Levels to move</source>
        <translation>要移動的樓層</translation>
    </message>
    <message>
        <source>Negative numbers go west and north. The ticked levels move as one, with their pins and spawn points.</source>
        <translation>負數表示向西與向北。勾選的樓層會連同圖釘與生成點一起移動。</translation>
    </message>
    <message>
        <source>Tick at least one level.</source>
        <translation>請至少勾選一個樓層。</translation>
    </message>
    <message>
        <source>Move Levels</source>
        <translation>移動樓層</translation>
    </message>
</context>
<context>
    <name>wj::LevelForm</name>
    <message>
        <source>Level name</source>
        <translation>樓層名稱</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Level properties</source>
        <translation>樓層屬性</translation>
    </message>
    <message>
        <source>Several headers share this z. The game takes the name and flags from the first.</source>
        <translation>有多個標頭共用此 z。遊戲會採用第一個的名稱與旗標。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>標頭</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光線</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>陣營</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>重新命名樓層</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>Change Level Properties</source>
        <translation>變更樓層屬性</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>x %1, y %2, z %3
%4 × %5 cells</source>
        <translation>x %1，y %2，z %3
%4 × %5 格</translation>
    </message>
</context>
<context>
    <name>wj::LevelInputs</name>
    <message>
        <source>&amp;Width</source>
        <translation>寬度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Ground</source>
        <translation>地面(&amp;G)</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Floor, with walls round it</source>
        <translation>地板，四周有牆</translation>
    </message>
    <message>
        <source>Solid rock, to dig into</source>
        <translation>實心岩石，可供挖掘</translation>
    </message>
    <message>
        <source>Water, inside a reef</source>
        <translation>水域，四周有礁石</translation>
    </message>
    <message>
        <source>Grass, among mountains</source>
        <translation>草地，群山環繞</translation>
    </message>
    <message>
        <source>Forest, among mountains</source>
        <translation>森林，群山環繞</translation>
    </message>
    <message>
        <source>Sand, among mountains</source>
        <translation>沙地，群山環繞</translation>
    </message>
    <message>
        <source>It starts empty if a side is 0. Painting past an edge grows it.</source>
        <translation>任一邊為 0 時一開始是空的。畫到邊緣之外會使它擴大。</translation>
    </message>
</context>
<context>
    <name>wj::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>樓層</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>No levels yet. Add one with the + button, or generate one.</source>
        <translation>還沒有樓層。請用 + 按鈕新增，或產生一層。</translation>
    </message>
</context>
<context>
    <name>wj::MainWindow</name>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>&amp;World Files</source>
        <translation>世界檔案(&amp;W)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>Problems: %1, %2</source>
        <translation>問題：%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 個錯誤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 個警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>檢閱</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
</context>
<context>
    <name>wj::ManualPage</name>
    <message>
        <source>Manual page</source>
        <translation>手冊頁面</translation>
    </message>
</context>
<context>
    <name>wj::ManualWindow</name>
    <message>
        <source>Worldjar Manual</source>
        <translation>Worldjar 手冊</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜尋手冊</translation>
    </message>
    <message>
        <source>Search all pages</source>
        <translation>搜尋所有頁面</translation>
    </message>
    <message>
        <source>Up and Down show each match, and Enter goes to it. F3 shows the next.</source>
        <translation>上下鍵顯示各個結果，Enter 前往該處。F3 顯示下一個。</translation>
    </message>
    <message>
        <source>Pages and matches</source>
        <translation>頁面與結果</translation>
    </message>
    <message>
        <source>No matches. Try fewer words, in English.</source>
        <translation>沒有結果。請用較少的英文字詞再試。</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 個結果</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::ManuscriptText</name>
    <message>
        <source>Manuscript</source>
        <translation>文稿</translation>
    </message>
    <message>
        <source>Edit one title or description at a time.</source>
        <translation>一次只能編輯一個標題或一段描述。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>編輯 %1</translation>
    </message>
    <message>
        <source>This record is gone.</source>
        <translation>此記錄已不存在。</translation>
    </message>
    <message>
        <source>This text is too long to edit here. Edit it in the source.</source>
        <translation>這段文字太長，無法在此編輯。請在原始碼中編輯。</translation>
    </message>
    <message>
        <source>What you typed in %1 was not kept as it stands.</source>
        <translation>您在 %1 輸入的內容未能照原樣保留。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1通往 %2</translation>
    </message>
</context>
<context>
    <name>wj::ManuscriptView</name>
    <message>
        <source>Place in the manuscript</source>
        <translation>文稿中的位置</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>計數</translation>
    </message>
    <message>
        <source>Proofread Zone</source>
        <translation>校對區域</translation>
    </message>
    <message>
        <source>Proofread World</source>
        <translation>校對世界</translation>
    </message>
    <message>
        <source>Next Note</source>
        <translation>下一則提示</translation>
    </message>
    <message>
        <source>Previous Note</source>
        <translation>上一則提示</translation>
    </message>
    <message>
        <source>All Text</source>
        <translation>所有文字</translation>
    </message>
    <message>
        <source>Also shows things, and all else that players read.</source>
        <translation>也顯示物件，以及玩家會讀到的其他一切。</translation>
    </message>
    <message>
        <source>Spelling Language</source>
        <translation>拼字檢查語言</translation>
    </message>
    <message>
        <source>Putting the rooms in order…</source>
        <translation>正在排列房間…</translation>
    </message>
    <message>
        <source>This zone has no rooms yet. Make one in the graph.</source>
        <translation>此區域還沒有房間。請在出口圖中建立一個。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln 個房間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 個字詞</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 則提示</numerusform>
        </translation>
    </message>
    <message>
        <source>Open a zone to proofread it.</source>
        <translation>請開啟區域以進行校對。</translation>
    </message>
    <message>
        <source>Correct “%1”</source>
        <translation>更正「%1」</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Ignore Note</source>
        <translation>忽略提示</translation>
    </message>
    <message>
        <source>Add to the World’s Words</source>
        <translation>加入世界的字詞表</translation>
    </message>
    <message>
        <source>Manuscript</source>
        <translation>文稿</translation>
    </message>
    <message>
        <source>Font…</source>
        <translation>字型…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>The Manuscript’s Font</source>
        <translation>文稿的字型</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>字型(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>大小(&amp;S)</translation>
    </message>
</context>
<context>
    <name>wj::MapEditor</name>
    <message>
        <source>C&amp;hoose Glyph…</source>
        <translation>選擇字符(&amp;H)…</translation>
    </message>
    <message>
        <source>Map tools</source>
        <translation>地圖工具</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>樓層</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>字符盤</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>可達範圍</translation>
    </message>
    <message>
        <source>for players</source>
        <translation>玩家版</translation>
    </message>
    <message>
        <source>Solid lines are stairs, dashed ones climbs and pits. A red ring leads nowhere, or only one way. Enter opens a level, and Shift or Ctrl picks several.</source>
        <translation>實線是樓梯，虛線是攀爬處與坑洞。紅圈表示不通往任何地方，或只能單向通行。按 Enter 開啟樓層，按住 Shift 或 Ctrl 可選取多個。</translation>
    </message>
    <message>
        <source>Stac&amp;k of All Levels</source>
        <translation>所有樓層的堆疊(&amp;K)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
</context>
<context>
    <name>wj::MapState</name>
    <message>
        <source>This map has no levels yet. Add one first.</source>
        <translation>此地圖還沒有樓層。請先新增一個。</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>請先選取格子。</translation>
    </message>
    <message>
        <source>A lair goes only with its boss. Not in the selection: %1.</source>
        <translation>巢穴只會隨其首領一起移動。不在選取範圍內：%1。</translation>
    </message>
    <message>
        <source>Pasting these cells also brings: %1.</source>
        <translation>貼上這些格子也會帶入：%1。</translation>
    </message>
    <message>
        <source>This would change where stairs lead.</source>
        <translation>這會改變樓梯通往的位置。</translation>
    </message>
    <message>
        <source>Some falls would end elsewhere.</source>
        <translation>部分墜落的落點會改變。</translation>
    </message>
    <message>
        <source>&amp;Change Anyway</source>
        <translation>仍要變更(&amp;C)</translation>
    </message>
</context>
<context>
    <name>wj::MapWalk</name>
    <message>
        <source>&amp;Walk the Map</source>
        <translation>在地圖上行走(&amp;W)</translation>
    </message>
    <message>
        <source>Arrows and the keypad walk, U and D take stairs and climbs, and Esc stops.</source>
        <translation>方向鍵與數字鍵盤可行走，U 和 D 可上下樓梯或攀爬，Esc 可停止。</translation>
    </message>
    <message>
        <source>Night &amp;Vision</source>
        <translation>夜視(&amp;V)</translation>
    </message>
    <message>
        <source>This leads to map %1 of land %2, which is not open.</source>
        <translation>這裡通往大陸 %2 的地圖 %1，但該地圖未開啟。</translation>
    </message>
    <message>
        <source>Step again to pass as one who meets that.</source>
        <translation>再走一步，即可視同符合條件而通過。</translation>
    </message>
    <message>
        <source>Enter chants at this portal.</source>
        <translation>按 Enter 在此傳送門吟唱。</translation>
    </message>
    <message>
        <source>It is too dark to see. N gives night vision.</source>
        <translation>太暗了，看不見。按 N 開啟夜視。</translation>
    </message>
</context>
<context>
    <name>wj::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地圖</translation>
    </message>
</context>
<context>
    <name>wj::NotePanel</name>
    <message>
        <source>Proofreading</source>
        <translation>校對</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建議</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Stop Proofreading</source>
        <translation>停止校對</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部取代</translation>
    </message>
    <message>
        <source>Edit the Text</source>
        <translation>編輯文字</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Add Word</source>
        <translation>加入字詞</translation>
    </message>
    <message>
        <source>Note %L1 of %L2</source>
        <translation>第 %L1 則提示，共 %L2 則</translation>
    </message>
    <message>
        <source>No notes</source>
        <translation>沒有提示</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s) left</source>
        <translation>
            <numerusform>還有 %Ln 則提示</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing more to look at.</source>
        <translation>沒有其他需要查看的了。</translation>
    </message>
    <message>
        <source>That was the last note. Next Note (%1) starts again from the first.</source>
        <translation>這是最後一則提示。「下一則提示」（%1）會從第一則重新開始。</translation>
    </message>
    <message>
        <source>That note has gone. Next Note (%1) goes on.</source>
        <translation>該提示已消失。「下一則提示」（%1）會繼續。</translation>
    </message>
</context>
<context>
    <name>wj::Notebook</name>
    <message>
        <source>Proofreading…</source>
        <translation>正在校對…</translation>
    </message>
</context>
<context>
    <name>wj::OddsTable</name>
    <message>
        <source>Table of chances</source>
        <translation>機率表</translation>
    </message>
</context>
<context>
    <name>wj::OutsideChanges</name>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Another program deleted %1, which has unsaved changes here.</source>
        <translation>其他程式刪除了 %1，但它在這裡還有未儲存的變更。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>載入對方的版本</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合併</translation>
    </message>
    <message numerus="yes">
        <source>Another program changed, added or deleted %n file(s).</source>
        <translation>
            <numerusform>其他程式變更、新增或刪除了 %n 個檔案。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another program added %1.</source>
        <translation>其他程式新增了 %1。</translation>
    </message>
    <message>
        <source>Another program changed %1, so it was reloaded.</source>
        <translation>其他程式變更了 %1，因此已重新載入。</translation>
    </message>
    <message>
        <source>Every file now counts as unsaved. Save All writes them.</source>
        <translation>所有檔案現在都視為未儲存。可用「全部儲存」寫入。</translation>
    </message>
    <message>
        <source>Find It…</source>
        <translation>尋找…</translation>
    </message>
    <message>
        <source>Find the World’s Folder</source>
        <translation>尋找世界的資料夾</translation>
    </message>
    <message>
        <source>Make It Again</source>
        <translation>重新建立</translation>
    </message>
    <message>
        <source>From the files that are open here.</source>
        <translation>以這裡已開啟的檔案建立。</translation>
    </message>
    <message>
        <source>The world’s folder, %1, has been moved or deleted. Your work is still here.</source>
        <translation>世界的資料夾 %1 已被移動或刪除。您的工作都還在。</translation>
    </message>
    <message>
        <source>The world’s folder has been renamed to %1. Your work is still here.</source>
        <translation>世界的資料夾已重新命名為 %1。您的工作都還在。</translation>
    </message>
    <message>
        <source>Follow It</source>
        <translation>改用該資料夾</translation>
    </message>
    <message>
        <source>Show the Conflict</source>
        <translation>顯示衝突</translation>
    </message>
    <message>
        <source>Review can bring back what was there.</source>
        <translation>可從「檢閱」找回原有的內容。</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合併…</translation>
    </message>
    <message>
        <source>Merged with what another program changed.</source>
        <translation>已與其他程式的變更合併。</translation>
    </message>
    <message>
        <source>Looking for other programs’ changes…</source>
        <translation>正在尋找其他程式的變更…</translation>
    </message>
    <message>
        <source>Nothing was written, and your changes are still here.</source>
        <translation>未寫入任何內容，您的變更也還在。</translation>
    </message>
    <message>
        <source>&amp;Merge and Save</source>
        <translation>合併並儲存(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合併(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine and Save</source>
        <translation>保留我的版本並儲存(&amp;K)</translation>
    </message>
    <message>
        <source>Telling git…</source>
        <translation>正在通知 git…</translation>
    </message>
    <message>
        <source>Git knows that the merge is settled.</source>
        <translation>Git 已得知合併的衝突都已解決。</translation>
    </message>
    <message>
        <source>The merge is settled and saved, but git is still waiting for it.</source>
        <translation>合併的衝突已解決並儲存，但 git 仍在等候。</translation>
    </message>
    <message>
        <source>Tell Git</source>
        <translation>通知 Git</translation>
    </message>
    <message>
        <source>As “git add” does. Nothing is committed.</source>
        <translation>作用如同「git add」，不會提交任何內容。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍後</translation>
    </message>
    <message>
        <source>Another program changed %1, and that bears on your unsaved work.</source>
        <translation>其他程式變更了 %1，這會影響您未儲存的工作。</translation>
    </message>
    <message>
        <source>The two do not clash.</source>
        <translation>兩者沒有衝突。</translation>
    </message>
    <message numerus="yes">
        <source>Both changed the same place %n time(s). Merging shows you each.</source>
        <translation>
            <numerusform>有 %n 處兩邊都變更了。合併時會逐一顯示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Merges, and takes theirs wherever both changed the same place.</source>
        <translation>進行合併；兩邊都變更之處採用對方的版本。</translation>
    </message>
    <message>
        <source>Merges, and keeps yours wherever both changed the same place.</source>
        <translation>進行合併；兩邊都變更之處保留您的版本。</translation>
    </message>
</context>
<context>
    <name>wj::OverwrittenWork</name>
    <message>
        <source>Merge It Back</source>
        <translation>合併回來</translation>
    </message>
    <message>
        <source>The other program’s changes stay too.</source>
        <translation>其他程式的變更也會保留。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>檢閱</translation>
    </message>
    <message>
        <source>Let It Go</source>
        <translation>不用找回</translation>
    </message>
    <message>
        <source>Review can still bring it back.</source>
        <translation>之後仍可從「檢閱」找回。</translation>
    </message>
    <message>
        <source>Merge Saved Work Back</source>
        <translation>將已儲存的工作合併回來</translation>
    </message>
    <message>
        <source>Merged back. Save it, and have a running game read the file again.</source>
        <translation>已合併回來。請儲存，並讓執行中的遊戲重新讀取檔案。</translation>
    </message>
</context>
<context>
    <name>wj::PanelDock</name>
    <message>
        <source>Hide This Panel</source>
        <translation>隱藏此面板</translation>
    </message>
</context>
<context>
    <name>wj::PathInput</name>
    <message>
        <source>&amp;Browse…</source>
        <translation>瀏覽(&amp;B)…</translation>
    </message>
</context>
<context>
    <name>wj::Picker</name>
    <message>
        <source>Matches</source>
        <translation>相符項目</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>沒有相符項目</translation>
    </message>
</context>
<context>
    <name>wj::PlayPanel</name>
    <message>
        <source>Playtest transcript</source>
        <translation>試玩過程</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>從這裡開始玩(&amp;H)</translation>
    </message>
    <message>
        <source>Play from the &amp;Start</source>
        <translation>從起點開始玩(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重設(&amp;R)</translation>
    </message>
    <message>
        <source>Hos&amp;t Playtest…</source>
        <translation>主持試玩(&amp;T)…</translation>
    </message>
    <message>
        <source>Guests. Tick one to let them build.</source>
        <translation>訪客。勾選即可允許對方建造。</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <translation>按 Enter 再玩一次。</translation>
    </message>
    <message>
        <source>Host Playtest</source>
        <translation>主持試玩</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>位址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>連接埠(&amp;P)</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>任一可用連接埠</translation>
    </message>
    <message>
        <source>Pass&amp;phrase</source>
        <translation>通關密語(&amp;P)</translation>
    </message>
    <message>
        <source>127.0.0.1 admits only this computer. Any other address needs a passphrase. Telnet is not encrypted, so anyone on the way can read it.</source>
        <translation>127.0.0.1 只允許這台電腦連線。其他位址都需要通關密語。Telnet 未加密，傳輸途中的任何人都能讀取。</translation>
    </message>
    <message>
        <source>The form follows me</source>
        <translation>表單跟著我移動</translation>
    </message>
    <message>
        <source>Guests can join with:
telnet %1 %2</source>
        <translation>訪客可用以下指令加入：
telnet %1 %2</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>遊玩方式</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>Real Game</source>
        <translation>實際遊戲</translation>
    </message>
    <message>
        <source>Server Log</source>
        <translation>伺服器日誌</translation>
    </message>
    <message>
        <source>Immortal</source>
        <translation>神祇</translation>
    </message>
    <message>
        <source>Choose a room of a zone, then Play from Here to walk it as a player.</source>
        <translation>請選擇區域中的房間，再用「從這裡開始玩」以玩家身分走一遍。</translation>
    </message>
</context>
<context>
    <name>wj::ProblemsPanel</name>
    <message>
        <source>Filter problems</source>
        <translation>篩選問題</translation>
    </message>
    <message>
        <source>Filter by message, rule or file</source>
        <translation>依訊息、規則或檔案篩選</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>This &amp;Problem</source>
        <translation>此問題(&amp;P)</translation>
    </message>
    <message>
        <source>This &amp;Rule, in the Whole World</source>
        <translation>整個世界中的此規則(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Show What Is Silenced</source>
        <translation>顯示已忽略的項目(&amp;S)</translation>
    </message>
    <message>
        <source>Nothing is silenced.</source>
        <translation>沒有忽略任何項目。</translation>
    </message>
    <message>
        <source>Next Prob&amp;lem</source>
        <translation>下一個問題(&amp;L)</translation>
    </message>
    <message>
        <source>Previous Proble&amp;m</source>
        <translation>上一個問題(&amp;M)</translation>
    </message>
    <message>
        <source>Fi&amp;x This Problem</source>
        <translation>修正此問題(&amp;X)</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 個錯誤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 個警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 則提示</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no problems to show.</source>
        <translation>沒有可顯示的問題。</translation>
    </message>
    <message>
        <source>Press Enter on a problem to go there.</source>
        <translation>在問題上按 Enter 即可前往該處。</translation>
    </message>
    <message>
        <source>Fix All %1 of This Kind</source>
        <translation>修正全部 %1 個同類問題</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>This problem has no quick fix.</source>
        <translation>這個問題沒有快速修正。</translation>
    </message>
    <message>
        <source>Go to a problem first, with F8.</source>
        <translation>請先按 F8 移至一個問題。</translation>
    </message>
    <message>
        <source>No problems. Carry on: the world is checked as you edit.</source>
        <translation>沒有問題。請繼續：編輯時會隨時檢查世界。</translation>
    </message>
    <message>
        <source>Only the problems that have come since the world was opened</source>
        <translation>只顯示開啟世界之後才出現的問題</translation>
    </message>
    <message>
        <source>None of these. Change the ticks above, or clear the filter, to see the rest.</source>
        <translation>沒有這類問題。請更改上方的勾選或清除篩選，以查看其餘問題。</translation>
    </message>
    <message>
        <source>This zone</source>
        <translation>這個區域</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增的</translation>
    </message>
</context>
<context>
    <name>wj::ProofPass</name>
    <message>
        <source>Correct “%1”</source>
        <translation>更正「%1」</translation>
    </message>
    <message>
        <source>Ignore Note</source>
        <translation>忽略提示</translation>
    </message>
</context>
<context>
    <name>wj::ProseEditor</name>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>What players read. Leave a blank line between paragraphs.</source>
        <translation>玩家讀到的文字。段落之間請空一行。</translation>
    </message>
    <message>
        <source>Spelling Language</source>
        <translation>拼字檢查語言</translation>
    </message>
    <message>
        <source>No spelling check</source>
        <translation>不檢查拼字</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n 個字</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::RangeViews</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Chance of at least %1</source>
        <translation>至少 %1 的機率</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Chart over the range</source>
        <translation>整個範圍的圖表</translation>
    </message>
    <message>
        <source>Table over the range</source>
        <translation>整個範圍的表格</translation>
    </message>
</context>
<context>
    <name>wj::ReachPanel</name>
    <message>
        <source>Reac&amp;h</source>
        <translation>可達範圍(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Reach from Here</source>
        <translation>從這裡可達的範圍(&amp;R)</translation>
    </message>
    <message>
        <source>Route &amp;to Here</source>
        <translation>到這裡的路線(&amp;T)</translation>
    </message>
    <message>
        <source>A route needs a start. Choose Reach from Here first.</source>
        <translation>路線需要起點。請先選擇「從這裡可達的範圍」。</translation>
    </message>
    <message>
        <source>&amp;Clear Shading</source>
        <translation>清除著色(&amp;C)</translation>
    </message>
    <message>
        <source>Places to look at</source>
        <translation>需要查看的地方</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格數</translation>
    </message>
    <message>
        <source>The game’s database may hold teleports, which are not known here.</source>
        <translation>遊戲資料庫中可能有傳送點，這裡無從得知。</translation>
    </message>
    <message>
        <source>Put the cursor where players start, and choose Reach from Here.</source>
        <translation>將游標放在玩家的起點，然後選擇「從這裡可達的範圍」。</translation>
    </message>
    <message>
        <source>Start: x %1, y %2, z %3</source>
        <translation>起點：x %1，y %2，z %3</translation>
    </message>
    <message>
        <source>Cells within reach: %1</source>
        <translation>可達的格數：%1</translation>
    </message>
    <message>
        <source>Every room can be reached, and has a way back.</source>
        <translation>每個房間都到得了，也都回得來。</translation>
    </message>
    <message>
        <source>Moves on the shortest route: %L1</source>
        <translation>最短路線的步數：%L1</translation>
    </message>
    <message>
        <source>This route needs a secret or locked door.</source>
        <translation>這條路線需要通過暗門或上鎖的門。</translation>
    </message>
    <message>
        <source>x %1, y %2, z %3</source>
        <translation>x %1，y %2，z %3</translation>
    </message>
    <message>
        <source>The largest %1 of %L2 places are listed.</source>
        <translation>共 %L2 處，僅列出最大的 %1 處。</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>東北</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>東南</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>wj::RealGame</name>
    <message>
        <source>The server did not let the character in. It may be a version that Worldjar does not know.</source>
        <translation>伺服器未讓角色進入。它可能是 Worldjar 不認得的版本。</translation>
    </message>
    <message>
        <source>There is no free port on this computer.</source>
        <translation>這台電腦沒有可用的連接埠。</translation>
    </message>
    <message>
        <source>A scratch folder cannot be made: %1.</source>
        <translation>無法建立暫存資料夾：%1。</translation>
    </message>
    <message>
        <source>The server could not be started: %1.</source>
        <translation>無法啟動伺服器：%1。</translation>
    </message>
    <message>
        <source>The server crashed: %1</source>
        <translation>伺服器當機：%1</translation>
    </message>
    <message>
        <source>The server crashed, or was killed.</source>
        <translation>伺服器當機，或遭強制結束。</translation>
    </message>
    <message>
        <source>The server stopped by itself, with exit code %1.</source>
        <translation>伺服器自行停止，結束代碼為 %1。</translation>
    </message>
    <message>
        <source>The server threw the player out after a fault: %1</source>
        <translation>伺服器在發生錯誤後踢出了玩家：%1</translation>
    </message>
    <message>
        <source>You have left the game.</source>
        <translation>您已離開遊戲。</translation>
    </message>
    <message>
        <source>The server hung up before the character was in the world.</source>
        <translation>伺服器在角色進入世界前就中斷了連線。</translation>
    </message>
    <message>
        <source>The server loaded the world.</source>
        <translation>伺服器已載入世界。</translation>
    </message>
    <message>
        <source>The server refused the world.</source>
        <translation>伺服器拒絕載入世界。</translation>
    </message>
</context>
<context>
    <name>wj::RealGamePane</name>
    <message>
        <source>Real game transcript</source>
        <translation>實際遊戲過程</translation>
    </message>
    <message>
        <source>Run in the Real &amp;Game</source>
        <translation>在實際遊戲中執行(&amp;G)</translation>
    </message>
    <message>
        <source>St&amp;op the Real Game</source>
        <translation>停止實際遊戲(&amp;O)</translation>
    </message>
    <message>
        <source>Show the Server’s &amp;Log</source>
        <translation>顯示伺服器日誌(&amp;L)</translation>
    </message>
    <message>
        <source>Real game command</source>
        <translation>實際遊戲指令</translation>
    </message>
    <message>
        <source>Type a command, such as look, north or commands</source>
        <translation>輸入指令，例如 look、north 或 commands</translation>
    </message>
    <message>
        <source>Server log</source>
        <translation>伺服器日誌</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新啟動</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Open a world that has a zone first.</source>
        <translation>請先開啟含有區域的世界。</translation>
    </message>
    <message>
        <source>Worldjar cannot run this game’s server.</source>
        <translation>Worldjar 無法執行此遊戲的伺服器。</translation>
    </message>
    <message>
        <source>Starting the server…</source>
        <translation>正在啟動伺服器…</translation>
    </message>
    <message>
        <source>Run in the Real Game</source>
        <translation>在實際遊戲中執行</translation>
    </message>
    <message>
        <source>Choose your own %1 server. Worldjar runs it on a scratch copy of the world, for this computer alone. You can change the choice in Preferences.</source>
        <translation>請選擇您自己的 %1 伺服器。Worldjar 會以世界的暫存副本執行它，且只供這台電腦連線。之後可在「偏好設定」中變更。</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>程式(&amp;P)</translation>
    </message>
    <message>
        <source>%1 server</source>
        <translation>%1 伺服器</translation>
    </message>
    <message>
        <source>The server is stopped.</source>
        <translation>伺服器已停止。</translation>
    </message>
    <message>
        <source>Press Enter to play again.</source>
        <translation>按 Enter 再玩一次。</translation>
    </message>
    <message>
        <source>Show the Log</source>
        <translation>顯示日誌</translation>
    </message>
    <message>
        <source>The end of the server’s log:</source>
        <translation>伺服器日誌的結尾：</translation>
    </message>
    <message>
        <source>The world has changed since. Restart to play your edits.</source>
        <translation>世界在那之後已有變更。請重新啟動以試玩您的修改。</translation>
    </message>
    <message numerus="yes">
        <source>The server logged %n error(s).</source>
        <translation>
            <numerusform>伺服器在日誌中記下 %n 個錯誤。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worldjar finds %n problem(s).</source>
        <translation>
            <numerusform>Worldjar 發現 %n 個問題。</numerusform>
        </translation>
    </message>
    <message>
        <source>Immortal’s transcript</source>
        <translation>神祇的紀錄</translation>
    </message>
    <message>
        <source>Immortal’s command</source>
        <translation>神祇的指令</translation>
    </message>
    <message>
        <source>Type an immortal’s command, such as zreset, stat or wizhelp</source>
        <translation>輸入神祇的指令，例如 zreset、stat 或 wizhelp</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Restart to play this character.</source>
        <translation>重新啟動即可扮演這個角色。</translation>
    </message>
    <message>
        <source>So it is only asked to load the world.</source>
        <translation>因此只會要求它載入世界。</translation>
    </message>
    <message>
        <source>Go to the Line</source>
        <translation>前往該行</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>職業</translation>
    </message>
</context>
<context>
    <name>wj::RecordCommands</name>
    <message>
        <source>Add a record first.</source>
        <translation>請先新增記錄。</translation>
    </message>
    <message>
        <source>New &amp;Location</source>
        <translation>新增地點(&amp;L)</translation>
    </message>
    <message>
        <source>New &amp;Mobile</source>
        <translation>新增生物(&amp;M)</translation>
    </message>
    <message>
        <source>New &amp;Item</source>
        <translation>新增物品(&amp;I)</translation>
    </message>
    <message>
        <source>New &amp;Narrative</source>
        <translation>新增佈景(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;Template</source>
        <translation>新增範本(&amp;T)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Record</source>
        <translation>複製記錄(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate Record</source>
        <translation>複製記錄</translation>
    </message>
    <message>
        <source>M&amp;ove Into…</source>
        <translation>移入(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Rename Ref…</source>
        <translation>重新命名 Ref(&amp;R)…</translation>
    </message>
    <message>
        <source>Find U&amp;sages</source>
        <translation>尋找使用處(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Delete Record</source>
        <translation>刪除記錄(&amp;D)</translation>
    </message>
    <message>
        <source>New Record</source>
        <translation>新增記錄</translation>
    </message>
    <message>
        <source>Move Thing</source>
        <translation>移動物件</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>不放在任何地方</translation>
    </message>
    <message>
        <source>Only a mobile, an item or a narrative can be moved, into a room, a mobile or a container.</source>
        <translation>只有生物、物品或佈景可以移動，且只能移入房間、生物或容器。</translation>
    </message>
    <message>
        <source>Move it into what?</source>
        <translation>要移入哪裡？</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) will change with it.</source>
        <translation>
            <numerusform>%n 個使用處會一併變更。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Another record has this Ref too. Which does it mean, in its %n use(s)?</source>
        <translation>
            <numerusform>另一筆記錄也使用此 Ref。它的 %n 個使用處指的是哪一筆？</numerusform>
        </translation>
    </message>
    <message>
        <source>The &amp;other record: leave them as they are</source>
        <translation>另一筆記錄：使用處維持不變(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;This record: change them with it</source>
        <translation>此記錄：一併變更使用處(&amp;T)</translation>
    </message>
    <message>
        <source>New S&amp;hop</source>
        <translation>新增商店(&amp;H)</translation>
    </message>
    <message>
        <source>New &amp;Trigger</source>
        <translation>新增觸發器(&amp;T)</translation>
    </message>
    <message>
        <source>New &amp;Quest</source>
        <translation>新增任務(&amp;Q)</translation>
    </message>
    <message>
        <source>L&amp;oad or Move Into…</source>
        <translation>載入或移入(&amp;O)…</translation>
    </message>
    <message>
        <source>Load a copy where?</source>
        <translation>要把副本載入到哪裡？</translation>
    </message>
    <message>
        <source>Renumber %1?</source>
        <translation>要重新編號 %1 嗎？</translation>
    </message>
    <message>
        <source>&amp;Renumber</source>
        <translation>重新編號(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新增(&amp;N)</translation>
    </message>
</context>
<context>
    <name>wj::RecordForm</name>
    <message>
        <source>Record form</source>
        <translation>記錄表單</translation>
    </message>
    <message>
        <source>Add &amp;Field…</source>
        <translation>新增欄位(&amp;F)…</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>記錄 %1</translation>
    </message>
    <message>
        <source>This file has no records yet.</source>
        <translation>此檔案還沒有記錄。</translation>
    </message>
    <message>
        <source>Add a record first.</source>
        <translation>請先新增記錄。</translation>
    </message>
    <message>
        <source>Choose a field, or type any name</source>
        <translation>選擇欄位，或輸入任意名稱</translation>
    </message>
    <message>
        <source>Add a field of this name</source>
        <translation>以此名稱新增欄位</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>More for This Field…</source>
        <translation>此欄位的更多動作…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln 筆記錄</numerusform>
        </translation>
    </message>
    <message>
        <source>A change here goes to them all.</source>
        <translation>在此所做的變更會套用到全部。</translation>
    </message>
</context>
<context>
    <name>wj::RecordList</name>
    <message>
        <source>Filter records</source>
        <translation>篩選記錄</translation>
    </message>
    <message>
        <source>Filter by Ref, name or text</source>
        <translation>依 Ref、名稱或文字篩選</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>No records to show. Clear the filter, or choose Zone &gt; New.</source>
        <translation>沒有可顯示的記錄。請清除篩選，或選擇「區域 &gt; 新增」。</translation>
    </message>
</context>
<context>
    <name>wj::Recovery</name>
    <message>
        <source>Unsaved work is not safe from a crash just now, so save often.</source>
        <translation>目前若程式當機，未儲存的工作將無法保全，請經常儲存。</translation>
    </message>
    <message>
        <source>Discard the unsaved work?</source>
        <translation>要捨棄未儲存的工作嗎？</translation>
    </message>
    <message>
        <source>It cannot be brought back afterwards.</source>
        <translation>捨棄後無法找回。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>捨棄(&amp;D)</translation>
    </message>
    <message>
        <source>Worldjar stopped with unsaved work in %1: %2.</source>
        <translation>Worldjar 停止時，%1 中還有未儲存的工作：%2。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>捨棄…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍後</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>回復未儲存的工作</translation>
    </message>
    <message>
        <source>the files as they are now</source>
        <translation>目前的檔案</translation>
    </message>
    <message>
        <source>The unsaved work has not been restored, and is still kept.</source>
        <translation>未儲存的工作尚未回復，但仍然保留著。</translation>
    </message>
    <message>
        <source>Restore, Keeping Mine</source>
        <translation>回復並保留我的版本</translation>
    </message>
    <message>
        <source>Wherever a file has changed in the same place since, your version stands.</source>
        <translation>若檔案的同一處在那之後有變更，以您的版本為準。</translation>
    </message>
</context>
<context>
    <name>wj::ReshapeCommands</name>
    <message>
        <source>&amp;Reshape</source>
        <translation>調整形狀(&amp;R)</translation>
    </message>
    <message>
        <source>Insert &amp;Columns</source>
        <translation>插入欄(&amp;C)</translation>
    </message>
    <message>
        <source>Insert &amp;Rows</source>
        <translation>插入列(&amp;R)</translation>
    </message>
    <message>
        <source>Delete C&amp;olumns</source>
        <translation>刪除欄(&amp;O)</translation>
    </message>
    <message>
        <source>Delete Ro&amp;ws</source>
        <translation>刪除列(&amp;W)</translation>
    </message>
    <message>
        <source>Crop to &amp;Selection</source>
        <translation>裁切至選取範圍(&amp;S)</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>調整大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Trim Void</source>
        <translation>修剪虛空(&amp;T)</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>調整樓層大小</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>寬度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keep in place</source>
        <translation>固定位置(&amp;K)</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>The north-west corner</source>
        <translation>西北角</translation>
    </message>
    <message>
        <source>The north-east corner</source>
        <translation>東北角</translation>
    </message>
    <message>
        <source>The south-west corner</source>
        <translation>西南角</translation>
    </message>
    <message>
        <source>The south-east corner</source>
        <translation>東南角</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>&amp;Fill with</source>
        <translation>填入(&amp;F)</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>填入</translation>
    </message>
    <message>
        <source>The cells that stay keep their coordinates.</source>
        <translation>留下的格子會保有原本的座標。</translation>
    </message>
    <message>
        <source>Reshaping the level…</source>
        <translation>正在調整樓層形狀…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消，沒有任何變更。</translation>
    </message>
    <message>
        <source>That changes nothing.</source>
        <translation>這不會造成任何變更。</translation>
    </message>
</context>
<context>
    <name>wj::ReviewPanel</name>
    <message>
        <source>Compare with</source>
        <translation>比較對象</translation>
    </message>
    <message>
        <source>Revert Change</source>
        <translation>還原變更</translation>
    </message>
    <message>
        <source>Revert All in File</source>
        <translation>還原檔案中的全部</translation>
    </message>
    <message>
        <source>Since saving</source>
        <translation>自儲存以來</translation>
    </message>
    <message>
        <source>Since git’s last commit</source>
        <translation>自 git 上次提交以來</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>Press Enter on a change to go there.</source>
        <translation>在變更上按 Enter 即可前往。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比較…</translation>
    </message>
    <message>
        <source>Open a world to review its changes.</source>
        <translation>請開啟世界以檢閱其變更。</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n 項變更</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 個檔案</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing differs from the last commit.</source>
        <translation>與上次提交沒有差異。</translation>
    </message>
    <message>
        <source>This file is gone. Revert the change to bring it back.</source>
        <translation>此檔案已不存在。還原該變更即可取回。</translation>
    </message>
    <message>
        <source>Reverted. Undo brings it back.</source>
        <translation>已還原。「復原」可以取回。</translation>
    </message>
    <message>
        <source>Revert Record</source>
        <translation>還原記錄</translation>
    </message>
    <message>
        <source>Nothing differs from that version.</source>
        <translation>與該版本沒有差異。</translation>
    </message>
    <message>
        <source>Nothing is unsaved. To review saved work too, choose an earlier version.</source>
        <translation>沒有未儲存的內容。若也要檢閱已儲存的工作，請選擇較早的版本。</translation>
    </message>
    <message numerus="yes">
        <source>Give %n record(s) their old keys?</source>
        <translation>
            <numerusform>要讓 %n 筆記錄恢復原本的鍵嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>還原(&amp;R)</translation>
    </message>
</context>
<context>
    <name>wj::RollPane</name>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Seed: random</source>
        <translation>種子：隨機</translation>
    </message>
    <message>
        <source>The same seed gives the same rolls on any computer. Press Enter to start it again.</source>
        <translation>相同的種子在任何電腦上都會擲出相同結果。按 Enter 可從頭開始。</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>擲骰</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>擲骰</translation>
    </message>
    <message>
        <source>Rolls appear here. A dropped die looks like (2), a rerolled one like 1r5, an exploded one like 6!3, a success like 5* and a failure like 1f.</source>
        <translation>擲骰結果會顯示在這裡。捨棄的骰子顯示為 (2)，重擲為 1r5，爆骰為 6!3，成功為 5*，失敗為 1f。</translation>
    </message>
</context>
<context>
    <name>wj::RowPanel</name>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>傳送點</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>Stairs or climb</source>
        <translation>樓梯或攀爬處</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>連結</translation>
    </message>
    <message>
        <source>To map</source>
        <translation>目標地圖</translation>
    </message>
    <message>
        <source>To cell</source>
        <translation>目標格子</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>What a player is told here</source>
        <translation>玩家在這裡讀到的訊息</translation>
    </message>
    <message>
        <source>Cell rows</source>
        <translation>格子資料列</translation>
    </message>
    <message>
        <source>Describe a cell, or import the rows that the game’s database has.</source>
        <translation>請描述一個格子，或匯入遊戲資料庫中的資料列。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>匯入…</translation>
    </message>
    <message>
        <source>Export SQL…</source>
        <translation>匯出 SQL…</translation>
    </message>
    <message>
        <source>Cell R&amp;ows</source>
        <translation>格子資料列(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Describe This Cell</source>
        <translation>描述此格(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Teleport from Here, or to Here</source>
        <translation>從這裡傳送，或傳送到這裡(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Lock…</source>
        <translation>鎖(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Clear Row</source>
        <translation>清除資料列(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Import Cell Rows…</source>
        <translation>匯入格子資料列(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export SQL…</source>
        <translation>匯出 SQL(&amp;E)…</translation>
    </message>
    <message>
        <source>Map’s &amp;Number…</source>
        <translation>地圖編號(&amp;N)…</translation>
    </message>
    <message>
        <source>One row is malformed, so the game discards them all. See Problems.</source>
        <translation>有一筆資料列格式錯誤，因此遊戲會全部捨棄。請見「問題」。</translation>
    </message>
    <message>
        <source>No cell</source>
        <translation>沒有格子</translation>
    </message>
    <message>
        <source>This map</source>
        <translation>此地圖</translation>
    </message>
    <message>
        <source>Map %1 of land %2</source>
        <translation>大陸 %2 的地圖 %1</translation>
    </message>
    <message>
        <source>Change Cell Row</source>
        <translation>變更格子資料列</translation>
    </message>
    <message>
        <source>That map has no number yet. Open it, and choose Map &gt; Cell Rows &gt; Map’s Number.</source>
        <translation>該地圖還沒有編號。請開啟它，再選擇「地圖 &gt; 格子資料列 &gt; 地圖編號」。</translation>
    </message>
    <message>
        <source>Give the cell as x, y, z.</source>
        <translation>請以 x, y, z 指定格子。</translation>
    </message>
    <message>
        <source>Now put the cursor where the teleport leads, on any level or map, and do this again.</source>
        <translation>現在請將游標移到傳送的目的地（任何樓層或地圖皆可），再執行一次。</translation>
    </message>
    <message>
        <source>No teleport was made.</source>
        <translation>未建立傳送點。</translation>
    </message>
    <message>
        <source>Add Teleport</source>
        <translation>新增傳送點</translation>
    </message>
    <message>
        <source>The teleport at %1 leads here, one way.</source>
        <translation>%1 的傳送點單向通往這裡。</translation>
    </message>
    <message>
        <source>Cell description</source>
        <translation>格子描述</translation>
    </message>
    <message>
        <source>One player at a time</source>
        <translation>一次一位玩家</translation>
    </message>
</context>
<context>
    <name>wj::Saver</name>
    <message>
        <source>Save As</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>%1 is another file of this world. Choose a new name.</source>
        <translation>%1 是此世界的另一個檔案。請改用新名稱。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在儲存…</translation>
    </message>
    <message>
        <source>There are no changes to save.</source>
        <translation>沒有需要儲存的變更。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已儲存 %1。</translation>
    </message>
    <message>
        <source>Other files still to save: %1.</source>
        <translation>尚待儲存的其他檔案：%1。</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1 未儲存。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>重試(&amp;R)</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>要先儲存變更嗎？</translation>
    </message>
    <message>
        <source>Not saved yet: %1.</source>
        <translation>尚未儲存：%1。</translation>
    </message>
    <message>
        <source>&amp;Save All</source>
        <translation>全部儲存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>捨棄(&amp;D)</translation>
    </message>
    <message>
        <source>Files of this kind (*.%1)</source>
        <translation>此類檔案 (*.%1)</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>已刪除 %1。</translation>
    </message>
    <message>
        <source>Nothing was written, and your changes are still here.</source>
        <translation>未寫入任何內容，您的變更也還在。</translation>
    </message>
    <message>
        <source>Saved so far: %1. Your other changes are still here.</source>
        <translation>目前已儲存：%1。您的其他變更也還在。</translation>
    </message>
    <message>
        <source>Change files outside this world?</source>
        <translation>要變更這個世界以外的檔案嗎？</translation>
    </message>
    <message>
        <source>Saving would change what these links lead to, outside this world:</source>
        <translation>儲存會變更下列連結所指向、位於這個世界以外的檔案：</translation>
    </message>
    <message>
        <source>The details list all %1.</source>
        <translation>詳細資料中列出了全部 %1 個。</translation>
    </message>
    <message>
        <source>&amp;Save There</source>
        <translation>儲存到該處(&amp;S)</translation>
    </message>
    <message>
        <source>Save the O&amp;thers</source>
        <translation>儲存其他檔案(&amp;T)</translation>
    </message>
</context>
<context>
    <name>wj::Scripts</name>
    <message>
        <source>Runs the lines up to else or end, unless the condition is empty or 0.</source>
        <translation>執行到 else 或 end 為止的各行，除非條件是空的或 0。</translation>
    </message>
    <message>
        <source>Is tried if no condition above it held.</source>
        <translation>上面的條件都不成立時才測試。</translation>
    </message>
    <message>
        <source>Runs if no condition above it held.</source>
        <translation>上面的條件都不成立時執行。</translation>
    </message>
    <message>
        <source>Closes an if.</source>
        <translation>結束一個 if。</translation>
    </message>
    <message>
        <source>Repeats the lines up to done, at most 100 times in one run.</source>
        <translation>重複到 done 為止的各行，每次執行最多 100 遍。</translation>
    </message>
    <message>
        <source>Goes to the case that has this value.</source>
        <translation>跳到具有這個值的 case。</translation>
    </message>
    <message>
        <source>One value of a switch. It runs on into the next case unless it ends in break.</source>
        <translation>switch 的一個值。若不以 break 結尾，會繼續執行下一個 case。</translation>
    </message>
    <message>
        <source>Where a switch goes if no case above it fits.</source>
        <translation>上面的 case 都不符合時，switch 跳到這裡。</translation>
    </message>
    <message>
        <source>Leaves the switch or the while.</source>
        <translation>離開 switch 或 while。</translation>
    </message>
    <message>
        <source>Closes a while or a switch.</source>
        <translation>結束一個 while 或 switch。</translation>
    </message>
    <message>
        <source>Ends the script.</source>
        <translation>結束腳本。</translation>
    </message>
    <message>
        <source>Gives a variable this text, without calculating.</source>
        <translation>把這段文字指定給變數，不做計算。</translation>
    </message>
    <message>
        <source>Gives a variable the result of a calculation.</source>
        <translation>把計算結果指定給變數。</translation>
    </message>
    <message>
        <source>Forgets a variable.</source>
        <translation>忘掉一個變數。</translation>
    </message>
    <message>
        <source>Keeps a variable for this owner&apos;s other triggers and later runs.</source>
        <translation>保留變數，供這個擁有者的其他觸發器和之後的執行使用。</translation>
    </message>
    <message>
        <source>Keeps the globals that follow apart from those of other numbers.</source>
        <translation>讓接下來的全域變數與其他編號的分開。</translation>
    </message>
    <message>
        <source>Stores a variable on someone or something else, where it is read as a field.</source>
        <translation>把變數存到別的人或物上，在那裡可當作欄位讀取。</translation>
    </message>
    <message>
        <source>Removes a variable that was stored with remote.</source>
        <translation>移除用 remote 儲存的變數。</translation>
    </message>
    <message>
        <source>Gives a trigger to a mobile, an object or a room.</source>
        <translation>把觸發器加到生物、物品或房間上。</translation>
    </message>
    <message>
        <source>Takes a trigger away, or all of them.</source>
        <translation>移除一個或全部觸發器。</translation>
    </message>
    <message>
        <source>Pauses: 5 is half a second, 5 s is seconds, 5 t is game hours, and until 14:30 is a game time.</source>
        <translation>暫停：5 是半秒，5 s 是秒，5 t 是遊戲小時，until 14:30 是遊戲時刻。</translation>
    </message>
    <message>
        <source>With 0, calls off what set the trigger off. The script goes on.</source>
        <translation>值為 0 時，取消引發觸發器的動作。腳本會繼續執行。</translation>
    </message>
    <message>
        <source>Casts a spell, such as &apos;armor&apos; %actor%.</source>
        <translation>施放法術，例如 &apos;armor&apos; %actor%。</translation>
    </message>
    <message>
        <source>Changes a property by a value, for some game hours.</source>
        <translation>在若干遊戲小時內，依某個值改變一項屬性。</translation>
    </message>
    <message>
        <source>Makes a variable stand for the thing with this id, or for mob, obj or room and a name.</source>
        <translation>讓變數代表具有這個 id 的東西，或以 mob、obj、room 加名稱指定的東西。</translation>
    </message>
    <message>
        <source>Gives a variable one word of a text, counting from 1.</source>
        <translation>把文字中的一個詞指定給變數，從 1 起算。</translation>
    </message>
    <message>
        <source>Gives a variable one letter of a text. The field charat has replaced it.</source>
        <translation>把文字中的一個字母指定給變數。已由 charat 欄位取代。</translation>
    </message>
    <message>
        <source>Does nothing but work out its variables, as in %actor.gold(10)%.</source>
        <translation>只計算其中的變數，例如 %actor.gold(10)%。</translation>
    </message>
    <message>
        <source>Shows a message in the rooms next door.</source>
        <translation>在相鄰的房間顯示訊息。</translation>
    </message>
    <message>
        <source>Runs one command in another room.</source>
        <translation>在另一個房間執行一個指令。</translation>
    </message>
    <message>
        <source>Changes an exit&apos;s room, flags, key, name or description, or purges it.</source>
        <translation>更改出口的房間、旗標、鑰匙、名稱或描述，或將它清除。</translation>
    </message>
    <message>
        <source>Takes hit points away. A number below zero heals.</source>
        <translation>扣除生命值。負數則是治療。</translation>
    </message>
    <message>
        <source>Shows a message to everyone in the room.</source>
        <translation>向房間裡的所有人顯示訊息。</translation>
    </message>
    <message>
        <source>Shows a message to everyone in the room but one.</source>
        <translation>向房間裡除了一人以外的所有人顯示訊息。</translation>
    </message>
    <message>
        <source>Makes someone, or all, type a command.</source>
        <translation>讓某人或所有人輸入一個指令。</translation>
    </message>
    <message>
        <source>Makes a new mob or obj. An object can be followed by who gets it, and where it is worn.</source>
        <translation>產生新的 mob 或 obj。物品之後可以寫明給誰，以及穿戴在哪裡。</translation>
    </message>
    <message>
        <source>Destroys a mobile or an object, or else all that are in the room.</source>
        <translation>銷毀一個生物或物品，否則銷毀房間裡的全部。</translation>
    </message>
    <message>
        <source>Shows a message in every room from one vnum to another.</source>
        <translation>在兩個 vnum 之間的每個房間顯示訊息。</translation>
    </message>
    <message>
        <source>Shows a message to one character.</source>
        <translation>向一個角色顯示訊息。</translation>
    </message>
    <message>
        <source>Sets one of the object&apos;s four values, counting from 0.</source>
        <translation>設定物品四個值中的一個，從 0 起算。</translation>
    </message>
    <message>
        <source>Moves someone, or all, to a room.</source>
        <translation>把某人或所有人移到一個房間。</translation>
    </message>
    <message>
        <source>Sets the game hours until the object&apos;s timer runs out.</source>
        <translation>設定物品的計時器還有幾個遊戲小時到期。</translation>
    </message>
    <message>
        <source>Turns the mobile into another. With a minus, it gets the other&apos;s hit points too.</source>
        <translation>把生物變成另一個。加上負號則連生命值也一併換成對方的。</translation>
    </message>
    <message>
        <source>Turns the object into another.</source>
        <translation>把物品變成另一個。</translation>
    </message>
    <message>
        <source>Shows a message throughout the zone that has this vnum.</source>
        <translation>在這個 vnum 所屬的整個區域顯示訊息。</translation>
    </message>
    <message>
        <source>Puts the object on the floor of a room.</source>
        <translation>把物品放到某個房間的地上。</translation>
    </message>
    <message>
        <source>Moves an object on the floor, or all, to another room.</source>
        <translation>把地上的一個或全部物品移到另一個房間。</translation>
    </message>
    <message>
        <source>Writes a line to the server&apos;s log.</source>
        <translation>在伺服器的日誌中寫入一行。</translation>
    </message>
    <message>
        <source>Follows someone, without a message.</source>
        <translation>跟隨某人，不顯示訊息。</translation>
    </message>
    <message>
        <source>Takes someone off the mobile&apos;s memory.</source>
        <translation>把某人從生物的記憶中移除。</translation>
    </message>
    <message>
        <source>Moves the mobile to a room, without a message.</source>
        <translation>把生物移到一個房間，不顯示訊息。</translation>
    </message>
    <message>
        <source>Sets the mobile on someone&apos;s trail.</source>
        <translation>讓生物追蹤某人。</translation>
    </message>
    <message>
        <source>Destroys something that the mobile has, or all.</source>
        <translation>銷毀生物持有的某樣或全部東西。</translation>
    </message>
    <message>
        <source>Attacks someone.</source>
        <translation>攻擊某人。</translation>
    </message>
    <message>
        <source>Remembers someone, for a memory trigger or for this command.</source>
        <translation>記住某人，供 memory 觸發器或這個指令使用。</translation>
    </message>
    <message>
        <source>The mobile, object or room that has the trigger.</source>
        <translation>帶有這個觸發器的生物、物品或房間。</translation>
    </message>
    <message>
        <source>%random.6% is a number from 1 to 6, %random.char% is someone here, and %random.dir% is an exit.</source>
        <translation>%random.6% 是 1 到 6 的數字，%random.char% 是這裡的某人，%random.dir% 是一個出口。</translation>
    </message>
    <message>
        <source>The game&apos;s hour, day, month or year, as in %time.hour%.</source>
        <translation>遊戲的時、日、月或年，例如 %time.hour%。</translation>
    </message>
    <message>
        <source>How many are in a room, as in %people.3001%.</source>
        <translation>某個房間裡有多少人，例如 %people.3001%。</translation>
    </message>
    <message>
        <source>How many of a mobile are in a room, as in %findmob.3001(3060)%.</source>
        <translation>某個房間裡有幾個某種生物，例如 %findmob.3001(3060)%。</translation>
    </message>
    <message>
        <source>How many of an object are in a room, as in %findobj.3001(3020)%.</source>
        <translation>某個房間裡有幾個某種物品，例如 %findobj.3001(3020)%。</translation>
    </message>
    <message>
        <source>The bonus of a happy hour: its qp, exp or gold, or the time that is left.</source>
        <translation>歡樂時段的加成：qp、exp 或 gold，或剩餘的時間。</translation>
    </message>
    <message>
        <source>The variables of the world&apos;s first room, as in %global.tide%.</source>
        <translation>世界第一個房間的變數，例如 %global.tide%。</translation>
    </message>
    <message>
        <source>What this owner loaded last.</source>
        <translation>這個擁有者最後載入的東西。</translation>
    </message>
    <message>
        <source>Whoever set the trigger off.</source>
        <translation>引發觸發器的人。</translation>
    </message>
    <message>
        <source>Whoever it is done to.</source>
        <translation>動作的對象。</translation>
    </message>
    <message>
        <source>The object that it is done with.</source>
        <translation>動作所用的物品。</translation>
    </message>
    <message>
        <source>A second object of the action.</source>
        <translation>動作的第二個物品。</translation>
    </message>
    <message>
        <source>The command, as it was typed.</source>
        <translation>輸入時的原樣指令。</translation>
    </message>
    <message>
        <source>What follows the command, or the text that the mobile saw.</source>
        <translation>指令後面的內容，或生物看到的文字。</translation>
    </message>
    <message>
        <source>What was said.</source>
        <translation>所說的話。</translation>
    </message>
    <message>
        <source>The direction, such as north.</source>
        <translation>方向，例如 north。</translation>
    </message>
    <message>
        <source>The gold that was given.</source>
        <translation>給出的金幣。</translation>
    </message>
    <message>
        <source>Either eat, drink or quaff.</source>
        <translation>eat、drink 或 quaff 之一。</translation>
    </message>
    <message>
        <source>The spell&apos;s number.</source>
        <translation>法術的編號。</translation>
    </message>
    <message>
        <source>The spell&apos;s name.</source>
        <translation>法術的名稱。</translation>
    </message>
    <message>
        <source>The hit points that are about to be lost.</source>
        <translation>即將失去的生命值。</translation>
    </message>
    <message>
        <source>The name of the attack.</source>
        <translation>攻擊的名稱。</translation>
    </message>
    <message>
        <source>How many letters it has.</source>
        <translation>它有幾個字母。</translation>
    </message>
    <message>
        <source>The text, starting with a capital.</source>
        <translation>以大寫字母開頭的文字。</translation>
    </message>
    <message>
        <source>The text, without spaces at its ends.</source>
        <translation>去掉頭尾空格的文字。</translation>
    </message>
    <message>
        <source>1 if it holds this text.</source>
        <translation>若含有這段文字則為 1。</translation>
    </message>
    <message>
        <source>Its first word.</source>
        <translation>它的第一個詞。</translation>
    </message>
    <message>
        <source>All but its first word.</source>
        <translation>第一個詞以外的全部。</translation>
    </message>
    <message>
        <source>One letter, counting from 1.</source>
        <translation>一個字母，從 1 起算。</translation>
    </message>
    <message>
        <source>The command that it is short for.</source>
        <translation>它所縮寫的指令。</translation>
    </message>
    <message>
        <source>Its name. For an object, its keywords.</source>
        <translation>它的名稱。物品則是其關鍵字。</translation>
    </message>
    <message>
        <source>The number that remote and attach need.</source>
        <translation>remote 和 attach 所需的編號。</translation>
    </message>
    <message>
        <source>Its vnum, or -1 for a player. With an argument, 1 if it is that.</source>
        <translation>它的 vnum，玩家則為 -1。帶引數時，若相同則為 1。</translation>
    </message>
    <message>
        <source>Its vnum. With an argument, 1 if it is that.</source>
        <translation>它的 vnum。帶引數時，若相同則為 1。</translation>
    </message>
    <message>
        <source>The room that it is in.</source>
        <translation>它所在的房間。</translation>
    </message>
    <message>
        <source>1 for a player, 0 for a mobile, and -1 for an object.</source>
        <translation>玩家為 1，生物為 0，物品為 -1。</translation>
    </message>
    <message>
        <source>1 if it has this trigger.</source>
        <translation>若帶有這個觸發器則為 1。</translation>
    </message>
    <message>
        <source>1 if this spell is on them.</source>
        <translation>若身上有這個法術則為 1。</translation>
    </message>
    <message>
        <source>A mobile&apos;s keywords.</source>
        <translation>生物的關鍵字。</translation>
    </message>
    <message>
        <source>Alignment, from -1000 to 1000. An argument sets it.</source>
        <translation>陣營，從 -1000 到 1000。引數可設定它。</translation>
    </message>
    <message>
        <source>Armour class.</source>
        <translation>防護等級。</translation>
    </message>
    <message>
        <source>0 if the mobile cannot see them.</source>
        <translation>若生物看不見對方則為 0。</translation>
    </message>
    <message>
        <source>The class, such as Cleric. An argument sets it.</source>
        <translation>職業，例如 Cleric。引數可設定它。</translation>
    </message>
    <message>
        <source>What is worn there, such as wield or head.</source>
        <translation>該部位的裝備，例如 wield 或 head。</translation>
    </message>
    <message>
        <source>Whom they are fighting.</source>
        <translation>正在與誰戰鬥。</translation>
    </message>
    <message>
        <source>Their first follower.</source>
        <translation>第一個跟隨者。</translation>
    </message>
    <message>
        <source>1 if they wear or carry it, even in a container.</source>
        <translation>若穿戴或攜帶著它則為 1，放在容器裡也算。</translation>
    </message>
    <message>
        <source>He, she or it.</source>
        <translation>He、she 或 it。</translation>
    </message>
    <message>
        <source>Him, her or it.</source>
        <translation>Him、her 或 it。</translation>
    </message>
    <message>
        <source>His, her or its.</source>
        <translation>His、her 或 its。</translation>
    </message>
    <message>
        <source>The first thing that they carry, or the first with this vnum.</source>
        <translation>攜帶的第一樣東西，或第一個具有這個 vnum 的。</translation>
    </message>
    <message>
        <source>1 for a player marked as a killer. The argument on or off sets it.</source>
        <translation>被標為殺人犯的玩家為 1。引數 on 或 off 可設定它。</translation>
    </message>
    <message>
        <source>1 for a player marked as a thief. The argument on or off sets it.</source>
        <translation>被標為小偷的玩家為 1。引數 on 或 off 可設定它。</translation>
    </message>
    <message>
        <source>Their level. An argument sets it.</source>
        <translation>等級。引數可設定它。</translation>
    </message>
    <message>
        <source>Whom they follow.</source>
        <translation>正在跟隨誰。</translation>
    </message>
    <message>
        <source>The next character in the room.</source>
        <translation>房間裡的下一個角色。</translation>
    </message>
    <message>
        <source>1 if the mobile has this flag.</source>
        <translation>若生物有這個旗標則為 1。</translation>
    </message>
    <message>
        <source>Their position, such as Sleeping. An argument sets it.</source>
        <translation>姿勢，例如 Sleeping。引數可設定它。</translation>
    </message>
    <message>
        <source>1 if the player has this preference.</source>
        <translation>若玩家有這項偏好設定則為 1。</translation>
    </message>
    <message>
        <source>The vnum of the quest that they are on, or 0.</source>
        <translation>進行中任務的 vnum，或 0。</translation>
    </message>
    <message>
        <source>1 if they have finished this quest.</source>
        <translation>若已完成這個任務則為 1。</translation>
    </message>
    <message>
        <source>Male, female or neutral.</source>
        <translation>Male、female 或 neutral。</translation>
    </message>
    <message>
        <source>How well they know this skill, in a hundred.</source>
        <translation>這項技能的熟練度，以百分比計。</translation>
    </message>
    <message>
        <source>Sets a skill, as in skillset(kick 50).</source>
        <translation>設定技能，例如 skillset(kick 50)。</translation>
    </message>
    <message>
        <source>A player&apos;s title. An argument sets it.</source>
        <translation>玩家的頭銜。引數可設定它。</translation>
    </message>
    <message>
        <source>1 if a script has stored this variable on them.</source>
        <translation>若有腳本在其身上存了這個變數則為 1。</translation>
    </message>
    <message>
        <source>How long until they can act. An argument sets it, in seconds.</source>
        <translation>還要多久才能行動。引數可設定它，單位為秒。</translation>
    </message>
    <message>
        <source>Their weight.</source>
        <translation>體重。</translation>
    </message>
    <message>
        <source>From 0, starving, to 24. An argument sets it.</source>
        <translation>從 0（飢餓）到 24。引數可設定它。</translation>
    </message>
    <message>
        <source>From 0, parched, to 24. An argument sets it.</source>
        <translation>從 0（口渴）到 24。引數可設定它。</translation>
    </message>
    <message>
        <source>From 0, sober, to 24. An argument sets it.</source>
        <translation>從 0（清醒）到 24。引數可設定它。</translation>
    </message>
    <message>
        <source>1 if it gives this affect.</source>
        <translation>若它賦予這個效果則為 1。</translation>
    </message>
    <message>
        <source>Who carries it.</source>
        <translation>攜帶它的人。</translation>
    </message>
    <message>
        <source>Who wears it.</source>
        <translation>穿戴它的人。</translation>
    </message>
    <message>
        <source>The first thing in it.</source>
        <translation>裡面的第一樣東西。</translation>
    </message>
    <message>
        <source>The first thing on the floor, or the first with this vnum.</source>
        <translation>地上的第一樣東西，或第一個具有這個 vnum 的。</translation>
    </message>
    <message>
        <source>How many of these the container holds.</source>
        <translation>容器裡有幾個這種東西。</translation>
    </message>
    <message>
        <source>1 if the container holds one of these.</source>
        <translation>若容器裡有這種東西則為 1。</translation>
    </message>
    <message>
        <source>Its flags. With an argument, 1 if it has that one.</source>
        <translation>它的旗標。帶引數時，若有該旗標則為 1。</translation>
    </message>
    <message>
        <source>The room on whose floor it lies.</source>
        <translation>它躺在哪個房間的地上。</translation>
    </message>
    <message>
        <source>The next thing in the same place.</source>
        <translation>同一處的下一樣東西。</translation>
    </message>
    <message>
        <source>Sets its alias, apply, longdesc or shortdesc.</source>
        <translation>設定它的 alias、apply、longdesc 或 shortdesc。</translation>
    </message>
    <message>
        <source>Its name, as it reads in a sentence.</source>
        <translation>它在句子中的名稱。</translation>
    </message>
    <message>
        <source>The game hours left on its timer.</source>
        <translation>計時器剩餘的遊戲小時數。</translation>
    </message>
    <message>
        <source>Its type, such as WEAPON.</source>
        <translation>它的類型，例如 WEAPON。</translation>
    </message>
    <message>
        <source>One of its four values.</source>
        <translation>它的四個值之一。</translation>
    </message>
    <message>
        <source>1 if it can be worn there.</source>
        <translation>若可穿戴在該部位則為 1。</translation>
    </message>
    <message>
        <source>The first character in it.</source>
        <translation>裡面的第一個角色。</translation>
    </message>
    <message>
        <source>1 if it has this flag.</source>
        <translation>若有這個旗標則為 1。</translation>
    </message>
    <message>
        <source>Its sector, such as Forest.</source>
        <translation>它的地形，例如 Forest。</translation>
    </message>
    <message>
        <source>Sunny, cloudy, rainy or lightning. Indoors it is empty.</source>
        <translation>Sunny、cloudy、rainy 或 lightning。室內則是空的。</translation>
    </message>
    <message>
        <source>The name of its zone.</source>
        <translation>所屬區域的名稱。</translation>
    </message>
    <message>
        <source>The number of its zone.</source>
        <translation>所屬區域的編號。</translation>
    </message>
    <message>
        <source>That exit&apos;s bits, or with an argument its vnum, key or room.</source>
        <translation>該出口的位元；帶引數時則是它的 vnum、key 或 room。</translation>
    </message>
    <message>
        <source>An ability. An argument is added to it.</source>
        <translation>一項能力值。引數會加到它上面。</translation>
    </message>
    <message>
        <source>Hit points, now or at most. An argument is added to it.</source>
        <translation>目前或最大的生命值。引數會加到它上面。</translation>
    </message>
    <message>
        <source>Mana, now or at most. An argument is added to it.</source>
        <translation>目前或最大的法力。引數會加到它上面。</translation>
    </message>
    <message>
        <source>Movement points, now or at most. An argument is added to it.</source>
        <translation>目前或最大的移動力。引數會加到它上面。</translation>
    </message>
    <message>
        <source>The bonus to hit, or to damage. An argument is added to it.</source>
        <translation>命中或傷害的加值。引數會加到它上面。</translation>
    </message>
    <message>
        <source>A saving throw. An argument is added to it.</source>
        <translation>一項豁免值。引數會加到它上面。</translation>
    </message>
    <message>
        <source>The gold that they carry. An argument is added to it.</source>
        <translation>攜帶的金幣。引數會加到它上面。</translation>
    </message>
    <message>
        <source>Experience. An argument is added to it.</source>
        <translation>經驗值。引數會加到它上面。</translation>
    </message>
    <message>
        <source>Practice sessions. An argument is added to it.</source>
        <translation>練習次數。引數會加到它上面。</translation>
    </message>
    <message>
        <source>Quest points. An argument is added to it.</source>
        <translation>任務點數。引數會加到它上面。</translation>
    </message>
    <message>
        <source>Its price, rent or weight. An argument is added to it.</source>
        <translation>它的價格、租金或重量。引數會加到它上面。</translation>
    </message>
    <message>
        <source>Runs every 13 seconds. The number is its chance in 100.</source>
        <translation>每 13 秒執行一次。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs in place of any command that starts with the argument, unless it returns 0. * is every command.</source>
        <translation>取代任何以該引數開頭的指令而執行，除非它傳回 0。* 代表所有指令。</translation>
    </message>
    <message>
        <source>Runs in place of any command that starts with the argument, unless it returns 0. The number adds up where the object must be: 1 worn, 2 carried, 4 on the floor.</source>
        <translation>取代任何以該引數開頭的指令而執行，除非它傳回 0。數字是物品所在位置的總和：1 穿戴、2 攜帶、4 在地上。</translation>
    </message>
    <message>
        <source>Runs when someone says the argument: the whole phrase if the number is 0, or else any of its words.</source>
        <translation>有人說出該引數時執行：數字為 0 時須是整句，否則任一個詞即可。</translation>
    </message>
    <message>
        <source>Runs when the mobile sees the argument in a message: the whole phrase if the number is 0, or else any of its words.</source>
        <translation>生物在訊息中看到該引數時執行：數字為 0 時須是整句，否則任一個詞即可。</translation>
    </message>
    <message>
        <source>Runs as the mobile dies. The number is its chance in 100.</source>
        <translation>生物死亡時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when someone that the mobile can see walks in. The number is its chance in 100.</source>
        <translation>生物看得見的人走進來時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when anyone walks in. The number is its chance in 100.</source>
        <translation>任何人走進來時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when the mobile walks into a room. The number is its chance in 100.</source>
        <translation>生物走進房間時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when the mobile is given an object. The number is its chance in 100.</source>
        <translation>生物收到物品時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs in each round of a fight. The number is its chance in 100.</source>
        <translation>戰鬥的每一回合執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs in each round in which the mobile has no more of its hit points than the number, in a hundred.</source>
        <translation>生物的生命值百分比不高於該數字時，每回合執行。</translation>
    </message>
    <message>
        <source>Runs when the mobile is given at least as much gold as the number.</source>
        <translation>生物收到不少於該數字的金幣時執行。</translation>
    </message>
    <message>
        <source>Runs when it is loaded. The number is its chance in 100.</source>
        <translation>載入時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when the mobile meets someone that it remembers. The number is its chance in 100.</source>
        <translation>生物遇到記得的人時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when a spell is cast on it. The number is its chance in 100.</source>
        <translation>有法術對它施放時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when a spell is cast here. The number is its chance in 100.</source>
        <translation>有法術在這裡施放時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when someone is about to leave the room. The number is its chance in 100.</source>
        <translation>有人即將離開房間時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when someone opens, closes, locks, unlocks or picks a door. The number is its chance in 100.</source>
        <translation>有人開門、關門、上鎖、開鎖或撬鎖時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs at the game hour that the number gives, from 0 to 23.</source>
        <translation>在數字所指的遊戲時刻執行，從 0 到 23。</translation>
    </message>
    <message>
        <source>Runs when the mobile is about to be hurt. What it returns is the damage. The number is its chance in 100.</source>
        <translation>生物即將受傷時執行。傳回值就是傷害。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when the object&apos;s timer runs out.</source>
        <translation>物品的計時器到期時執行。</translation>
    </message>
    <message>
        <source>Runs when the object is taken. The number is its chance in 100.</source>
        <translation>物品被拿起時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when the object is dropped or put into something. The number is its chance in 100.</source>
        <translation>物品被丟下或放進別的東西時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when something is dropped here. The number is its chance in 100.</source>
        <translation>有東西被丟在這裡時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when the object is given away. The number is its chance in 100.</source>
        <translation>物品被送出時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when the object is put on.</source>
        <translation>物品被穿戴時執行。</translation>
    </message>
    <message>
        <source>Runs when the object is taken off.</source>
        <translation>物品被脫下時執行。</translation>
    </message>
    <message>
        <source>Runs when the object is eaten, drunk or quaffed.</source>
        <translation>物品被吃下或喝下時執行。</translation>
    </message>
    <message>
        <source>Runs when the zone resets. The number is its chance in 100.</source>
        <translation>區域重設時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when someone is about to come in. The number is its chance in 100.</source>
        <translation>有人即將進來時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>Runs when a player enters the game here. The number is its chance in 100.</source>
        <translation>玩家在這裡進入遊戲時執行。數字是其百分比機率。</translation>
    </message>
    <message>
        <source>any word</source>
        <translation>任何一個詞</translation>
    </message>
    <message>
        <source>someone, such as %actor%</source>
        <translation>某人，例如 %actor%</translation>
    </message>
    <message>
        <source>an id, such as %actor.id%</source>
        <translation>一個 id，例如 %actor.id%</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>一個整數</translation>
    </message>
    <message>
        <source>one word without a dot</source>
        <translation>一個不含句點的詞</translation>
    </message>
    <message>
        <source>the name of a variable</source>
        <translation>變數的名稱</translation>
    </message>
    <message>
        <source>mob or obj</source>
        <translation>mob 或 obj</translation>
    </message>
    <message>
        <source>a vnum</source>
        <translation>一個 vnum</translation>
    </message>
    <message>
        <source>the vnum of a mobile</source>
        <translation>生物的 vnum</translation>
    </message>
    <message>
        <source>the vnum of an object</source>
        <translation>物品的 vnum</translation>
    </message>
    <message>
        <source>an object&apos;s vnum or keyword</source>
        <translation>物品的 vnum 或關鍵字</translation>
    </message>
    <message>
        <source>the vnum of a room</source>
        <translation>房間的 vnum</translation>
    </message>
    <message>
        <source>a room&apos;s vnum, or someone who is there</source>
        <translation>房間的 vnum，或在那裡的某人</translation>
    </message>
    <message>
        <source>any vnum of a zone</source>
        <translation>區域中的任一 vnum</translation>
    </message>
    <message>
        <source>the first vnum of a range</source>
        <translation>範圍的第一個 vnum</translation>
    </message>
    <message>
        <source>the last vnum of a range</source>
        <translation>範圍的最後一個 vnum</translation>
    </message>
    <message>
        <source>the vnum of a trigger</source>
        <translation>觸發器的 vnum</translation>
    </message>
    <message>
        <source>a trigger&apos;s vnum or name, or all</source>
        <translation>觸發器的 vnum 或名稱，或 all</translation>
    </message>
    <message>
        <source>the vnum of a quest</source>
        <translation>任務的 vnum</translation>
    </message>
    <message>
        <source>a direction</source>
        <translation>一個方向</translation>
    </message>
    <message>
        <source>purge, description, flags, key, name or room</source>
        <translation>purge、description、flags、key、name 或 room</translation>
    </message>
    <message>
        <source>vnum, key, bits or room</source>
        <translation>vnum、key、bits 或 room</translation>
    </message>
    <message>
        <source>a property&apos;s short name, such as STR, MAXHIT or SANCT</source>
        <translation>屬性的簡稱，例如 STR、MAXHIT 或 SANCT</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>任何文字</translation>
    </message>
    <message>
        <source>a message</source>
        <translation>一則訊息</translation>
    </message>
    <message>
        <source>a message for a whole room</source>
        <translation>給整個房間的訊息</translation>
    </message>
    <message>
        <source>a line for the log</source>
        <translation>寫入日誌的一行</translation>
    </message>
    <message>
        <source>a whole number with s or t, or until and a time</source>
        <translation>帶 s 或 t 的整數，或 until 加上時刻</translation>
    </message>
    <message>
        <source>a spell&apos;s name in single quotes, and its target</source>
        <translation>放在單引號中的法術名稱及其目標</translation>
    </message>
    <message>
        <source>a player&apos;s command</source>
        <translation>玩家的指令</translation>
    </message>
    <message>
        <source>one more command</source>
        <translation>另一個指令</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>一個條件</translation>
    </message>
    <message>
        <source>a calculation</source>
        <translation>一個算式</translation>
    </message>
    <message>
        <source>Welcomes each player who walks in.</source>
        <translation>歡迎每位走進來的玩家。</translation>
    </message>
    <message>
        <source>Pays for one kind of object, and hands anything else back.</source>
        <translation>付錢收下一種物品，其他的一律退還。</translation>
    </message>
    <message>
        <source>Keeps players of a low level from going north.</source>
        <translation>阻止低等級的玩家往北走。</translation>
    </message>
    <message>
        <source>Opens the door to the north when a player pulls the lever.</source>
        <translation>玩家拉動拉桿時，打開北邊的門。</translation>
    </message>
    <message>
        <source>Tells whoever picks the object up how it feels.</source>
        <translation>告訴撿起物品的人它摸起來如何。</translation>
    </message>
</context>
<context>
    <name>wj::SearchPanel</name>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>取代為</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜尋結果</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>After replacing</source>
        <translation>取代後</translation>
    </message>
    <message>
        <source>&amp;Find in World…</source>
        <translation>在世界中尋找(&amp;F)…</translation>
    </message>
    <message>
        <source>R&amp;eplace in World…</source>
        <translation>在世界中取代(&amp;E)…</translation>
    </message>
    <message>
        <source>Text is found across wrapped lines. Press Enter on a result to go there.</source>
        <translation>跨行的文字也找得到。在結果上按 Enter 即可前往該處。</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 個相符項目</numerusform>
        </translation>
    </message>
    <message>
        <source>Showing the first %1 matches. Type more to narrow them.</source>
        <translation>僅顯示前 %1 個相符項目。多輸入一些字可縮小範圍。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>已取代 %n 個相符項目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Usages of %1: %2</source>
        <translation>%1 的使用處：%2</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>區分大小寫</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全字相符</translation>
    </message>
    <message>
        <source>Replace Ticked</source>
        <translation>取代勾選的項目</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n match(es)?</source>
        <translation>
            <numerusform>要刪除 %n 個相符項目嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text to replace them with.</source>
        <translation>沒有輸入用來取代的文字。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>Find in every record and map</source>
        <translation>在所有記錄與地圖中尋找</translation>
    </message>
    <message>
        <source>Level name</source>
        <translation>樓層名稱</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation>字符</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>In the replacement, \1 or $1 stands for the first group.</source>
        <translation>在取代文字中，\1 或 $1 代表第一個群組。</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>規則運算式</translation>
    </message>
    <message>
        <source>Replacing inn with tavern makes Tavern of Inn, and TAVERN of INN.</source>
        <translation>以 tavern 取代 inn 時，Inn 會變成 Tavern，INN 會變成 TAVERN。</translation>
    </message>
    <message>
        <source>No matches in the part of the world that is chosen.</source>
        <translation>所選的世界範圍內沒有相符項目。</translation>
    </message>
    <message>
        <source>The record whose usages were listed is no longer there.</source>
        <translation>先前列出使用處的記錄已不存在。</translation>
    </message>
    <message>
        <source>Keep case</source>
        <translation>保留大小寫</translation>
    </message>
</context>
<context>
    <name>wj::SearchScope</name>
    <message>
        <source>Kind of record to search</source>
        <translation>要搜尋的記錄種類</translation>
    </message>
    <message>
        <source>Field to search</source>
        <translation>要搜尋的欄位</translation>
    </message>
    <message>
        <source>Any field</source>
        <translation>任何欄位</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>任何種類</translation>
    </message>
    <message>
        <source>This zone or map</source>
        <translation>此區域或地圖</translation>
    </message>
    <message>
        <source>Only what players read: no Refs, keywords, codes or scripts</source>
        <translation>僅限玩家讀到的文字：不含 Ref、關鍵字、代碼或腳本</translation>
    </message>
    <message>
        <source>Prose only</source>
        <translation>僅限敘述文字</translation>
    </message>
</context>
<context>
    <name>wj::SeveralForm</name>
    <message>
        <source>Shared fields</source>
        <translation>共同的欄位</translation>
    </message>
    <message>
        <source>Choose a field to give them all</source>
        <translation>選擇要加給全部的欄位</translation>
    </message>
</context>
<context>
    <name>wj::SharedRow</name>
    <message>
        <source>Clear %1 in All</source>
        <translation>清除全部的 %1</translation>
    </message>
    <message>
        <source>&amp;Clear in All</source>
        <translation>全部清除(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>Edit %1 of %n Record(s)</source>
        <translation>
            <numerusform>編輯 %n 筆記錄的 %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wj::SourcePane</name>
    <message>
        <source>Find in the source</source>
        <translation>在原始碼中尋找</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>找下一個</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>找上一個</translation>
    </message>
    <message>
        <source>Find in This Text…</source>
        <translation>在此文字中尋找…</translation>
    </message>
</context>
<context>
    <name>wj::SourceView</name>
    <message>
        <source>Source</source>
        <translation>原始碼</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>wj::SpawnCommands</name>
    <message>
        <source>Spaw&amp;ns</source>
        <translation>生成(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Boss Here…</source>
        <translation>在此放置首領(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Lair from Selection</source>
        <translation>以選取範圍建立巢穴(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Artifact Here…</source>
        <translation>在此放置神器(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Remove Boss or Artifact</source>
        <translation>移除首領或神器(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Spawn</source>
        <translation>移除生成點</translation>
    </message>
    <message>
        <source>B&amp;estiary…</source>
        <translation>生物圖鑑(&amp;E)…</translation>
    </message>
    <message>
        <source>Add Boss</source>
        <translation>新增首領</translation>
    </message>
    <message>
        <source>Add Artifact</source>
        <translation>新增神器</translation>
    </message>
    <message>
        <source>&amp;Item’s number in the game’s database</source>
        <translation>物品在遊戲資料庫中的編號(&amp;I)</translation>
    </message>
    <message>
        <source>Item number</source>
        <translation>物品編號</translation>
    </message>
    <message>
        <source>A lair needs open ground, and the selection holds none.</source>
        <translation>巢穴需要空地，但選取範圍內沒有。</translation>
    </message>
    <message>
        <source>Make Lair</source>
        <translation>建立巢穴</translation>
    </message>
    <message>
        <source>Which creature? Type its name or its kind.</source>
        <translation>哪種生物？請輸入名稱或種類。</translation>
    </message>
</context>
<context>
    <name>wj::SpawnPage</name>
    <message>
        <source>Change Spawns</source>
        <translation>變更生成設定</translation>
    </message>
</context>
<context>
    <name>wj::SpawnPanel</name>
    <message>
        <source>Show the Source</source>
        <translation>顯示原始碼</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Creatures (%1)</source>
        <translation>生物（%1）</translation>
    </message>
    <message>
        <source>Bosses (%1)</source>
        <translation>首領（%1）</translation>
    </message>
</context>
<context>
    <name>wj::SpellingMarker</name>
    <message>
        <source>No Spelling Check</source>
        <translation>不檢查拼字</translation>
    </message>
    <message>
        <source>Change Spelling Language</source>
        <translation>變更拼字檢查語言</translation>
    </message>
    <message>
        <source>Add to the World’s Words</source>
        <translation>加入世界的字詞表</translation>
    </message>
    <message>
        <source>Add Word</source>
        <translation>加入字詞</translation>
    </message>
</context>
<context>
    <name>wj::StackView</name>
    <message>
        <source>Stack of levels</source>
        <translation>樓層堆疊</translation>
    </message>
    <message>
        <source>%1 broken</source>
        <translation>%1 處不通</translation>
    </message>
    <message>
        <source>%1 at x %2, y %3</source>
        <translation>%1，位於 x %2，y %3</translation>
    </message>
    <message>
        <source>%1, without a partner</source>
        <translation>%1，沒有對應的通道</translation>
    </message>
    <message>
        <source>%1, to %2, with no way back</source>
        <translation>%1，通往 %2，無法返回</translation>
    </message>
    <message>
        <source>%1, to %2</source>
        <translation>%1，通往 %2</translation>
    </message>
</context>
<context>
    <name>wj::StairWatch</name>
    <message>
        <source>This has changed where stairs lead. Undo takes it back.</source>
        <translation>這改變了樓梯通往的位置。復原可撤回。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>wj::Study</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>wj::TableModel</name>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
</context>
<context>
    <name>wj::TableView</name>
    <message>
        <source>In the Table</source>
        <translation>在表格中</translation>
    </message>
    <message>
        <source>&amp;Fill Down</source>
        <translation>向下填滿(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy Cells</source>
        <translation>複製格子(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Cells</source>
        <translation>貼上儲存格(&amp;P)</translation>
    </message>
    <message>
        <source>Cle&amp;ar Cells</source>
        <translation>清除儲存格(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go to This Record</source>
        <translation>前往此記錄(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sort by This Column</source>
        <translation>依此欄排序(&amp;S)</translation>
    </message>
    <message>
        <source>Move Column &amp;Left</source>
        <translation>欄向左移(&amp;L)</translation>
    </message>
    <message>
        <source>Move Column &amp;Right</source>
        <translation>欄向右移(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;olumns…</source>
        <translation>欄(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>匯出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import CSV…</source>
        <translation>匯入 CSV(&amp;I)…</translation>
    </message>
    <message>
        <source>For&amp;m</source>
        <translation>表單(&amp;M)</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Mobiles</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>This zone</source>
        <translation>此區域</translation>
    </message>
    <message>
        <source>All zones</source>
        <translation>所有區域</translation>
    </message>
    <message>
        <source>Shows the rows that hold every word. A word can name its column, as in name:inn, sector=city or level&gt;20.</source>
        <translation>顯示包含每個字詞的列。字詞可以指定欄，例如 name:inn、sector=city 或 level&gt;20。</translation>
    </message>
    <message>
        <source>Table tools</source>
        <translation>表格工具</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s)</source>
        <translation>
            <numerusform>%Ln 列中的 %L1 列</numerusform>
        </translation>
    </message>
    <message>
        <source>No row holds every word of the filter. Change it, or show more columns.</source>
        <translation>沒有任何一列包含篩選的每個字詞。請修改篩選，或顯示更多欄。</translation>
    </message>
    <message>
        <source>There are none of these yet. Add one from the Zone menu.</source>
        <translation>還沒有這類記錄。請從「區域」選單新增。</translation>
    </message>
    <message>
        <source>Kind of record</source>
        <translation>記錄種類</translation>
    </message>
    <message>
        <source>Where from</source>
        <translation>來源範圍</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>篩選列</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>A&amp;dd or Scale…</source>
        <translation>加減或縮放(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>wj::ToolOptions</name>
    <message>
        <source>Sta&amp;mps</source>
        <translation>圖章(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save Stamp…</source>
        <translation>儲存圖章(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Use Stamp…</source>
        <translation>使用圖章(&amp;U)…</translation>
    </message>
    <message>
        <source>Paint with which stamp?</source>
        <translation>要用哪個圖章繪製？</translation>
    </message>
    <message>
        <source>&amp;Delete Stamp…</source>
        <translation>刪除圖章(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete which stamp?</source>
        <translation>要刪除哪個圖章？</translation>
    </message>
    <message>
        <source>Scatter Mi&amp;x…</source>
        <translation>散佈組合(&amp;X)…</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>圖章</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>筆刷大小</translation>
    </message>
    <message>
        <source>Builds with %1 and %2. Choose a wall or a floor in the palette to change them.</source>
        <translation>以%1與%2建造。在調色盤中選擇牆或地板即可更換。</translation>
    </message>
    <message>
        <source>Drag a boss or an artifact. Dragging a lair takes its boss along.</source>
        <translation>拖曳首領或神器。拖曳巢穴時首領會一起移動。</translation>
    </message>
    <message>
        <source>Shift adds and Ctrl subtracts. Drag a selection to move it.</source>
        <translation>Shift 加入，Ctrl 減去。拖曳選取範圍即可移動。</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2. Esc puts it down.</source>
        <translation>%1 × %2 的圖章。按 Esc 放下。</translation>
    </message>
    <message>
        <source>Scatter Mix</source>
        <translation>散佈組合</translation>
    </message>
    <message>
        <source>&amp;Cells covered</source>
        <translation>覆蓋比例(&amp;C)</translation>
    </message>
    <message>
        <source>Glyph %1</source>
        <translation>字符 %1</translation>
    </message>
    <message>
        <source>Weight of glyph %1</source>
        <translation>字符 %1 的權重</translation>
    </message>
    <message>
        <source>A glyph of twice the weight comes twice as often. Walls, doors and stairs are spared.</source>
        <translation>權重加倍的字符出現次數也加倍。牆、門與樓梯不受影響。</translation>
    </message>
    <message>
        <source>Give at least one glyph a weight.</source>
        <translation>請至少為一個字符設定權重。</translation>
    </message>
    <message>
        <source>Save Stamp</source>
        <translation>儲存圖章</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名稱(&amp;N)</translation>
    </message>
    <message>
        <source>It is saved with the world, and replaces any stamp of that name.</source>
        <translation>它會隨世界儲存，並取代同名的圖章。</translation>
    </message>
    <message>
        <source>Delete Stamp</source>
        <translation>刪除圖章</translation>
    </message>
    <message>
        <source>This world has no stamps yet. Select some cells, and choose Save Stamp.</source>
        <translation>這個世界還沒有圖章。請選取一些格子，然後選擇「儲存圖章」。</translation>
    </message>
</context>
<context>
    <name>wj::Tr</name>
    <message>
        <source>%1: the output would replace the input. Name another file.</source>
        <translation>%1：輸出會取代輸入。請指定其他檔案。</translation>
    </message>
    <message>
        <source>A folder&apos;s caches go into its .worldjar/cache. Leave out -o.</source>
        <translation>資料夾的快取會放在其 .worldjar/cache 中。請省略 -o。</translation>
    </message>
    <message>
        <source>%1: sound</source>
        <translation>%1：完好</translation>
    </message>
    <message>
        <source>Name the file to write, as in -o zone.wrj.</source>
        <translation>請指定要寫入的檔案，例如 -o zone.wrj。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要寫入的檔案。</translation>
    </message>
    <message>
        <source>Refreshes a world&apos;s caches or, with -o, writes one file&apos;s cache.</source>
        <translation>更新世界的快取；搭配 -o 則寫入單一檔案的快取。</translation>
    </message>
    <message>
        <source>Checks every byte of a cache.</source>
        <translation>檢查快取的每個位元組。</translation>
    </message>
    <message>
        <source>Restores a cache&apos;s source, byte for byte, to the file named by -o.</source>
        <translation>將快取的來源逐位元組還原到 -o 指定的檔案。</translation>
    </message>
    <message>
        <source>There are no zones or maps in this folder. Name a world’s folder.</source>
        <translation>此資料夾中沒有區域或地圖。請指定世界的資料夾。</translation>
    </message>
    <message>
        <source>The fixes could not be saved.</source>
        <translation>無法儲存修正。</translation>
    </message>
    <message>
        <source>Lists the mistakes in worlds or files. Exits 1 if any is an error.</source>
        <translation>列出世界或檔案中的問題。若其中有錯誤，結束代碼為 1。</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>輸出 JSON。</translation>
    </message>
    <message>
        <source>First applies the fixes that cannot change what the author meant.</source>
        <translation>先套用不會改變作者原意的修正。</translation>
    </message>
    <message>
        <source>%1: this is a folder. Name one file.</source>
        <translation>%1：這是資料夾。請指定單一檔案。</translation>
    </message>
    <message>
        <source>Already written: %1.</source>
        <translation>已寫入：%1。</translation>
    </message>
    <message>
        <source>Saved, but the cache was not refreshed. %1</source>
        <translation>已儲存，但快取未更新。%1</translation>
    </message>
    <message>
        <source>%1:%2: the game would stop loading here. %3</source>
        <translation>%1:%2: 遊戲會在此停止載入。%3</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 欄：%2</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 嗎？</translation>
    </message>
    <message>
        <source>--roll takes a number from 0 to %1, and --seed a whole number that is not negative.</source>
        <translation>--roll 須為 0 到 %1 的數字，--seed 須為非負整數。</translation>
    </message>
    <message>
        <source>Range %1 to %2, mean %3, deviation %4, median %5</source>
        <translation>範圍 %1 到 %2，平均 %3，標準差 %4，中位數 %5</translation>
    </message>
    <message>
        <source>Prints the exact distribution of a dice expression such as 4d6-L, or rolls it.</source>
        <translation>輸出骰子運算式（如 4d6-L）的精確分布，或實際擲骰。</translation>
    </message>
    <message>
        <source>Prints JSON in place of a histogram.</source>
        <translation>輸出 JSON 而非直方圖。</translation>
    </message>
    <message>
        <source>Rolls N times and prints each total.</source>
        <translation>擲 N 次並輸出每次的總和。</translation>
    </message>
    <message>
        <source>With --roll, shows every die as well.</source>
        <translation>搭配 --roll 時，一併顯示每顆骰子。</translation>
    </message>
    <message>
        <source>Makes the rolls repeatable.</source>
        <translation>讓擲骰結果可以重現。</translation>
    </message>
    <message>
        <source>Give the cell and the glyph, as in --at=12,-3,0 --glyph=&apos;[]&apos;.</source>
        <translation>請提供格子與字符，例如 --at=12,-3,0 --glyph=&apos;[]&apos;。</translation>
    </message>
    <message>
        <source>A glyph is exactly two characters. Quote one that holds a space, as in --glyph=&apos;. &apos;.</source>
        <translation>字符必須恰好是兩個字元。含空格時請加引號，例如 --glyph=&apos;. &apos;。</translation>
    </message>
    <message>
        <source>%1: that cell is too far out for any level. Check the coordinates.</source>
        <translation>%1：該格子太遠，超出任何樓層的範圍。請檢查座標。</translation>
    </message>
    <message>
        <source>Sets one field of a record. Description is the free text.</source>
        <translation>設定記錄的一個欄位。Description 代表自由文字。</translation>
    </message>
    <message>
        <source>Renames a Ref, and its uses throughout the file&apos;s world.</source>
        <translation>重新命名 Ref，並更新該檔案所屬世界中的所有使用處。</translation>
    </message>
    <message>
        <source>Paints one cell of a map.</source>
        <translation>繪製地圖的一個格子。</translation>
    </message>
    <message>
        <source>The cell, in absolute coordinates.</source>
        <translation>格子的絕對座標。</translation>
    </message>
    <message>
        <source>Its two characters.</source>
        <translation>它的兩個字元。</translation>
    </message>
    <message>
        <source>Counts the files, records, locations, levels and cells of a world or a file.</source>
        <translation>計算世界或檔案中的檔案、記錄、地點、樓層與格子數。</translation>
    </message>
    <message>
        <source>Reads the text even where a cache is current.</source>
        <translation>即使快取是最新的，仍讀取文字。</translation>
    </message>
    <message>
        <source>
Every command has --help. Exit status: 0 done, 1 errors found or request refused, 2 wrong usage.</source>
        <translation>
每個指令都有 --help。結束代碼：0 完成，1 發現錯誤或要求遭拒，2 用法錯誤。</translation>
    </message>
    <message>
        <source>Usage: worldjar-cli %1 [options] %2</source>
        <translation>用法：worldjar-cli %1 [選項] %2</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>%1 Put -- before an argument that starts with a dash.
%2</source>
        <translation>%1 以連字號開頭的引數前請加上 --。
%2</translation>
    </message>
    <message>
        <source>There is no command “%1”.
%2</source>
        <translation>沒有「%1」這個指令。
%2</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>無法寫入輸出。</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>已重新載入 %1。</translation>
    </message>
    <message>
        <source>--port takes a number from 0 to 65535.</source>
        <translation>--port 須為 0 到 65535 的數字。</translation>
    </message>
    <message>
        <source>%1: there are no zones here to play.</source>
        <translation>%1：這裡沒有可玩的區域。</translation>
    </message>
    <message>
        <source>Telnet is not encrypted: anyone on the way can read the passphrase and the play.</source>
        <translation>Telnet 未加密：傳輸途中的任何人都能讀取通關密語與遊玩內容。</translation>
    </message>
    <message>
        <source>Guests can join with: telnet %1 %2</source>
        <translation>訪客可用此指令加入：telnet %1 %2</translation>
    </message>
    <message>
        <source>Lets guests walk a world over telnet. It writes nothing, and reloads files as they change.</source>
        <translation>讓訪客透過 telnet 遊覽世界。不會寫入任何內容，檔案變更時會重新載入。</translation>
    </message>
    <message>
        <source>The port, 4001 unless given. 0 takes a free one.</source>
        <translation>連接埠，預設為 4001。0 表示任一可用連接埠。</translation>
    </message>
    <message>
        <source>The address to listen on. Any but 127.0.0.1 needs a passphrase.</source>
        <translation>要監聽的位址。127.0.0.1 以外的位址都需要通關密語。</translation>
    </message>
    <message>
        <source>A file that holds the passphrase guests must give.</source>
        <translation>存有訪客須輸入之通關密語的檔案。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>總和</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>恰好</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Damage: %1</source>
        <translation>傷害：%1</translation>
    </message>
    <message>
        <source>%1 hits for %2</source>
        <translation>%1 造成 %2 傷害</translation>
    </message>
    <message>
        <source>%1: the name must end in .png or .svg.</source>
        <translation>%1：名稱必須以 .png 或 .svg 結尾。</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for the picture.</source>
        <translation>%1：記憶體不足，無法產生圖片。</translation>
    </message>
    <message>
        <source>%1 has no cells at z=%2. Choose another level.</source>
        <translation>%1 在 z=%2 沒有格子。請選擇其他樓層。</translation>
    </message>
    <message>
        <source>%1 has no locations to draw.</source>
        <translation>%1 沒有可繪製的地點。</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>匯出圖片</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 圖片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 繪圖 (*.svg)</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Convert Dice</source>
        <translation>轉換骰子</translation>
    </message>
    <message>
        <source>Write %1, which rolls the same</source>
        <translation>改寫為 %1，擲出的結果相同</translation>
    </message>
    <message>
        <source>Write %1, the nearest it can roll</source>
        <translation>改寫為 %1，這是遊戲能擲出的最接近結果</translation>
    </message>
    <message>
        <source>Show on the Map</source>
        <translation>在地圖上顯示</translation>
    </message>
    <message>
        <source>An editor for the worlds of text games.</source>
        <translation>文字遊戲世界的編輯器。</translation>
    </message>
    <message>
        <source>A world’s folder, a zone or a map.</source>
        <translation>世界的資料夾、區域或地圖。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>轉換為 UTF-8</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>復原「%1」(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做「%1」(&amp;R)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>一般大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fit in View</source>
        <translation>符合視窗大小(&amp;F)</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>前往任何項目(&amp;A)…</translation>
    </message>
    <message>
        <source>A file, record or level</source>
        <translation>檔案、記錄或樓層</translation>
    </message>
    <message>
        <source>Run a C&amp;ommand…</source>
        <translation>執行指令(&amp;O)…</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>快速鍵(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>偏好設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手冊(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Worldjar</source>
        <translation>關於 Worldjar(&amp;A)</translation>
    </message>
    <message>
        <source>An editor for the worlds of text games, built on Qt %1 and KDE Frameworks.</source>
        <translation>文字遊戲世界的編輯器，以 Qt %1 與 KDE Frameworks 建置。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主題(&amp;T)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Fixed-width &amp;font</source>
        <translation>等寬字型(&amp;F)</translation>
    </message>
    <message>
        <source>Its &amp;size</source>
        <translation>字型大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language, from the next start</source>
        <translation>語言，下次啟動時生效(&amp;L)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>The &amp;wheel zooms, and scrolls with Ctrl</source>
        <translation>滾輪用於縮放，按住 Ctrl 則捲動(&amp;W)</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Filter commands</source>
        <translation>篩選指令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>新按鍵</translation>
    </message>
    <message>
        <source>&amp;No Keys</source>
        <translation>不設按鍵(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>預設值(&amp;D)</translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys in the box.</source>
        <translation>選擇指令，然後在方塊中按下新按鍵。</translation>
    </message>
    <message>
        <source>“%1” has those keys. Take them from it first.</source>
        <translation>「%1」已使用這組按鍵。請先從該指令移除。</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>要刪除 %1 嗎？</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete Record</source>
        <translation>刪除記錄</translation>
    </message>
    <message>
        <source>“%1” is no direction, so the game makes no exit. Use N, NE, E, SE, S, SW, W, NW, U or D.</source>
        <translation>「%1」不是方向，遊戲不會建立出口。請使用 N、NE、E、SE、S、SW、W、NW、U 或 D。</translation>
    </message>
    <message>
        <source>Exits cannot name a zone, so the game makes no exit. Move %1 to ZoneLinks.</source>
        <translation>Exits 不能指定區域，遊戲不會建立出口。請將 %1 移到 ZoneLinks。</translation>
    </message>
    <message>
        <source>%1 is not a location, so the game makes no exit. Give it an Exits field, or lead elsewhere.</source>
        <translation>%1 不是地點，遊戲不會建立出口。請為它加上 Exits 欄位，或改通往別處。</translation>
    </message>
    <message>
        <source>There is no room %1, so the game makes no exit. Add the room, or lead elsewhere.</source>
        <translation>沒有房間 %1，遊戲不會建立出口。請新增該房間，或改通往別處。</translation>
    </message>
    <message>
        <source>This direction is given twice, and the game keeps only one. Remove the other.</source>
        <translation>此方向出現兩次，遊戲只會保留一個。請移除另一個。</translation>
    </message>
    <message>
        <source>This exit leads nowhere yet, so the game leaves it out.</source>
        <translation>此出口尚未通往任何地方，遊戲會略過它。</translation>
    </message>
    <message>
        <source>Add the exit back</source>
        <translation>新增回程出口</translation>
    </message>
    <message>
        <source>This line is not UTF-8, so players see wrong characters. Save the file as UTF-8.</source>
        <translation>此行不是 UTF-8，玩家會看到亂碼。請將檔案存為 UTF-8。</translation>
    </message>
    <message>
        <source>Every line is indented, as when pasted from a web page, so the game reads all that follows the first description as part of it. Take the indent out.</source>
        <translation>每一行都有縮排，像是從網頁貼上的，遊戲會把第一段描述之後的內容全當成該描述的一部分。請移除縮排。</translation>
    </message>
    <message>
        <source>Remove the indent</source>
        <translation>移除縮排</translation>
    </message>
    <message>
        <source>The game takes the first record for the zone’s header, so it skips this zone. Add a header with Ref, Zone and Disabled.</source>
        <translation>遊戲會把第一筆記錄當成區域標頭，因而略過此區域。請新增含 Ref、Zone 與 Disabled 的標頭。</translation>
    </message>
    <message>
        <source>Add a header</source>
        <translation>新增標頭</translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the game reads the file as one line. Use LF or CRLF.</source>
        <translation>行尾只有 CR，遊戲會把整個檔案讀成一行。請使用 LF 或 CRLF。</translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the server will crash on reading the file as one line. Use LF or CRLF.</source>
        <translation>行尾只有 CR，伺服器會把整個檔案讀成一行而當機。請使用 LF 或 CRLF。</translation>
    </message>
    <message>
        <source>End lines with LF</source>
        <translation>將行尾改為 LF</translation>
    </message>
    <message>
        <source>Remove the byte-order mark</source>
        <translation>移除位元組順序記號</translation>
    </message>
    <message>
        <source>This zone file has no records, so the server will crash as it loads. Add a header, or delete the file.</source>
        <translation>此區域檔案沒有記錄，伺服器載入時會當機。請新增標頭，或刪除檔案。</translation>
    </message>
    <message>
        <source>The game skips a zone unless its header says Disabled: FALSE. Add that, or TRUE if it is meant.</source>
        <translation>標頭未寫 Disabled: FALSE 的區域會被遊戲略過。請加上它；若是刻意停用，請寫 TRUE。</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>寫入 %1</translation>
    </message>
    <message>
        <source>The header has no Zone field, so the server logs a warning. Give the zone a title.</source>
        <translation>標頭沒有 Zone 欄位，伺服器會記下警告。請為區域加上標題。</translation>
    </message>
    <message>
        <source>A zone’s Ref must be one upper-case word, or links into the zone vanish. Change it.</source>
        <translation>區域的 Ref 必須是一個全大寫的單字，否則通往此區域的連結會消失。請修改。</translation>
    </message>
    <message>
        <source>Whoever steps into this air has nowhere to land, and the game sends them to the respawn point. Put ground below.</source>
        <translation>踏入這片半空的人無處落腳，遊戲會把他們送到重生點。請在下方鋪上地面。</translation>
    </message>
    <message>
        <source>A fall from here ends on a cell that cannot be walked on.</source>
        <translation>從這裡墜落會落在無法行走的格子上。</translation>
    </message>
    <message>
        <source>Open ground meets void or the level’s edge here. The game just refuses the step.</source>
        <translation>空地在此與虛空或樓層邊緣相接。遊戲只會拒絕這一步。</translation>
    </message>
    <message>
        <source>This lone void cell loads as solid rock. Paint what was meant.</source>
        <translation>這個孤立的虛空格子會載入為實心岩石。請畫上原本想要的內容。</translation>
    </message>
    <message>
        <source>This door opens on something solid, so it can only be used at a slant.</source>
        <translation>這扇門正對著實心物體，只能斜向通過。</translation>
    </message>
    <message>
        <source>“%1” holds a tab, a leading space or a character outside ASCII, so the game misreads it. The row may have slipped by half a cell.</source>
        <translation>「%1」含有定位字元、前導空格或非 ASCII 字元，遊戲會誤讀。此列可能錯開了半格。</translation>
    </message>
    <message>
        <source>“%1” is not in the legend, and loads as: %2.</source>
        <translation>「%1」不在圖例中，會載入為：%2。</translation>
    </message>
    <message>
        <source>“%1” is not in the legend. The game shows it as written, and lets players walk on it.</source>
        <translation>「%1」不在圖例中。遊戲會照原樣顯示，並允許玩家在上面行走。</translation>
    </message>
    <message>
        <source>No way down lies above this way up.</source>
        <translation>此上行通道的上方沒有下行通道。</translation>
    </message>
    <message>
        <source>No way up lies below this way down.</source>
        <translation>此下行通道的下方沒有上行通道。</translation>
    </message>
    <message>
        <source>Unless the game’s database gives it a destination, players go astray. Add a partner, or silence this.</source>
        <translation>除非遊戲資料庫為它指定了目的地，否則玩家會走錯地方。請新增對應的通道，或忽略此問題。</translation>
    </message>
    <message>
        <source>This leads to z=%1, but its partner there does not lead back. Line the two up.</source>
        <translation>這裡通往 z=%1，但那裡對應的通道不會通回來。請將兩者對齊。</translation>
    </message>
    <message>
        <source>The game abandons the map here.</source>
        <translation>遊戲會在此放棄載入地圖。</translation>
    </message>
    <message>
        <source>A row of cells is on the header’s line, where the game never sees it. Give it its own line and lower y by 1, then check its indent.</source>
        <translation>有一列格子寫在標頭那一行，遊戲讀不到。請讓它自成一行並將 y 減 1，再檢查縮排。</translation>
    </message>
    <message>
        <source>Split the row off</source>
        <translation>將該列分出來</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not closed, so the game ignores it. Closing it makes it count.</source>
        <translation>&lt;%1&gt; 沒有關閉，遊戲會忽略它。關閉後就會生效。</translation>
    </message>
    <message>
        <source>The game ignores “%1” in a header.</source>
        <translation>遊戲會忽略標頭中的「%1」。</translation>
    </message>
    <message>
        <source>This level has a block already, so the game turns this one’s text into cells at z=0. Merge the two.</source>
        <translation>此樓層已有區塊，遊戲會把這個區塊的文字變成 z=0 的格子。請合併兩者。</translation>
    </message>
    <message>
        <source>A line that starts with &lt; is a header, and without &lt;z&gt; the rows below go to z=0. Add &lt;z&gt;, in lower case, or start the line with another glyph.</source>
        <translation>以 &lt; 開頭的行是標頭，沒有 &lt;z&gt; 時下方各列會歸到 z=0。請加上小寫的 &lt;z&gt;，或以其他字符開頭。</translation>
    </message>
    <message>
        <source>Without &lt;x&gt; or &lt;y&gt;, the game takes it as 0.</source>
        <translation>缺少 &lt;x&gt; 或 &lt;y&gt; 時，遊戲會視為 0。</translation>
    </message>
    <message>
        <source>This level has no name.</source>
        <translation>此樓層沒有名稱。</translation>
    </message>
    <message>
        <source>Line %1 has this z too. The cells join that level, but the game ignores this header’s name and flags.</source>
        <translation>第 %1 行也使用此 z。格子會併入該樓層，但遊戲會忽略此標頭的名稱與旗標。</translation>
    </message>
    <message>
        <source>Headers, comments and blocks must start their line, so the game turns this one into cells. Take the indent out.</source>
        <translation>標頭、註解與區塊必須從行首開始，因此遊戲會把這一行變成格子。請移除縮排。</translation>
    </message>
    <message>
        <source>This line of spaces is a row of void, and moves the rows below it south. Delete it unless that is meant.</source>
        <translation>這行空格是一列虛空，會把下方各列往南推。若非刻意，請刪除。</translation>
    </message>
    <message>
        <source>The game skips this empty line, so the rows below lie further north than they look.</source>
        <translation>遊戲會略過此空行，所以下方各列的實際位置比看起來更北。</translation>
    </message>
    <message>
        <source>This row ends in half a cell, which the game pads with a space. Look for a slip earlier in the row.</source>
        <translation>此列以半格結尾，遊戲會補上空格。請檢查此列前段是否錯位。</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>加上空格</translation>
    </message>
    <message>
        <source>// starts no comment inside a block, so the game uses this line. Delete it, or wrap it in &lt;!-- and --&gt;.</source>
        <translation>區塊內的 // 不是註解，遊戲會使用這一行。請刪除，或用 &lt;!-- 和 --&gt; 包起來。</translation>
    </message>
    <message>
        <source>The game cuts this text at its colon. Use a comma or a dash.</source>
        <translation>遊戲會在冒號處截斷這段文字。請改用逗號或破折號。</translation>
    </message>
    <message>
        <source>The game glues a second %1 field to the text of the first. Start it with a colon.</source>
        <translation>遊戲會把第二個 %1 欄位接在第一個的文字後面。請以冒號開頭。</translation>
    </message>
    <message>
        <source>Add the colon</source>
        <translation>加上冒號</translation>
    </message>
    <message>
        <source>The game cannot read “%1” and drops it. Write %2.</source>
        <translation>遊戲無法讀取「%1」，會將它捨棄。請寫成 %2。</translation>
    </message>
    <message>
        <source>The game cannot veto %1. Use one of: %2.</source>
        <translation>遊戲無法否決 %1。請使用下列其中之一：%2。</translation>
    </message>
    <message>
        <source>A veto without text has no effect. Say what the player is told.</source>
        <translation>沒有文字的否決不會生效。請寫出要告訴玩家的話。</translation>
    </message>
    <message>
        <source>On a location, only COMBAT can be vetoed. Move this to a thing.</source>
        <translation>地點上只能否決 COMBAT。請將此項移到物件上。</translation>
    </message>
    <message>
        <source>%1 is no command, so nothing happens. To show text, start with $ACT.</source>
        <translation>%1 不是指令，不會有任何效果。若要顯示文字，請以 $ACT 開頭。</translation>
    </message>
    <message>
        <source>Players will see “%1” as it stands. Close each [, and use only %A, %a, %D and %d.</source>
        <translation>玩家會看到原樣的「%1」。請關閉每個 [，且只使用 %A、%a、%D 與 %d。</translation>
    </message>
    <message>
        <source>The fighter reads “you” here, not “your”. Follow it with [r/] for the attacker, or [/r/] for the defender.</source>
        <translation>戰鬥者在此會讀到「you」而非「your」。請在後面加上 [r/]（攻擊者）或 [/r/]（防禦者）。</translation>
    </message>
    <message>
        <source>A new record seems to start here, but the game reads it as part of the one above. Put a %% line between them.</source>
        <translation>這裡似乎是新記錄的開頭，但遊戲會把它當成上一筆的一部分。請在兩者之間加一行 %%。</translation>
    </message>
    <message>
        <source>Insert %%</source>
        <translation>插入 %%</translation>
    </message>
    <message>
        <source>The game ignores what %1 lists. Call the field %2.</source>
        <translation>遊戲會忽略 %1 列出的內容。請將欄位改名為 %2。</translation>
    </message>
    <message>
        <source>Without a space after //, the colon makes this a field. The game takes it for the header, and skips the zone. Add the space.</source>
        <translation>// 後面沒有空格，冒號會讓這行變成欄位。遊戲會把它當成標頭，並略過此區域。請加上空格。</translation>
    </message>
    <message>
        <source>Without a space after //, the colon makes this a field, which takes the wrapped lines below it. Add the space.</source>
        <translation>// 後面沒有空格，冒號會讓這行變成欄位，並併入下方的接續行。請加上空格。</translation>
    </message>
    <message>
        <source>The colon makes this wrapped line a new field, so the game loses it. Join it to the line above.</source>
        <translation>冒號讓這個接續行變成新欄位，遊戲因此會遺漏它。請將它併入上一行。</translation>
    </message>
    <message>
        <source>Join the lines</source>
        <translation>合併這兩行</translation>
    </message>
    <message>
        <source>The game drops the unknown field %1 without a word.</source>
        <translation>遊戲會直接捨棄未知的欄位 %1，不作任何提示。</translation>
    </message>
    <message>
        <source>Only a bare, unindented %% ends this record, so the game reads the next one as part of it. Put %% alone at the start of the line.</source>
        <translation>只有單獨且未縮排的 %% 才能結束此記錄，因此遊戲會把下一筆當成它的一部分。請將 %% 單獨放在行首。</translation>
    </message>
    <message>
        <source>The game sees no field here. Put a plain colon straight after %1.</source>
        <translation>遊戲在此看不到欄位。請在 %1 後面緊接一個半形冒號。</translation>
    </message>
    <message>
        <source>The game joins this text to the field above it. Put a blank line before a description.</source>
        <translation>遊戲會把這段文字併入上方的欄位。請在描述前空一行。</translation>
    </message>
    <message>
        <source>Insert a blank line</source>
        <translation>插入空行</translation>
    </message>
    <message>
        <source>This blank line cuts the header short, so the game may skip the zone. Take it out.</source>
        <translation>此空行讓標頭提早結束，遊戲可能會略過此區域。請移除。</translation>
    </message>
    <message>
        <source>This blank line starts the description, so the game shows the fields below it as prose. Take it out.</source>
        <translation>描述從此空行開始，遊戲會把下方的欄位當成內文顯示。請移除。</translation>
    </message>
    <message>
        <source>Remove the blank line</source>
        <translation>移除空行</translation>
    </message>
    <message>
        <source>The game does not take this for a comment, and may show it to players. Put it on a line of its own among the fields.</source>
        <translation>遊戲不會把這當成註解，可能會顯示給玩家。請將它放在欄位之間並自成一行。</translation>
    </message>
    <message>
        <source>This second %% does nothing, and can go.</source>
        <translation>第二個 %% 沒有作用，可以移除。</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>移除此行</translation>
    </message>
    <message>
        <source>There is no %1 in this file, so the game places nothing. Add it, or take it off the list.</source>
        <translation>此檔案中沒有 %1，遊戲不會放置任何東西。請新增它，或從清單中移除。</translation>
    </message>
    <message>
        <source>%1 is a location, yet the game will list it like an item. Use an exit instead.</source>
        <translation>%1 是地點，遊戲卻會把它像物品一樣列出。請改用出口。</translation>
    </message>
    <message>
        <source>%1 starts out of play, and nothing brings it in. Give its Reset a DUE_IN.</source>
        <translation>%1 一開始未登場，也沒有任何東西會讓它登場。請在它的 Reset 加上 DUE_IN。</translation>
    </message>
    <message>
        <source>With no Body, it only carries %1. Add a Body.</source>
        <translation>沒有 Body 時，它只會攜帶 %1。請新增 Body。</translation>
    </message>
    <message>
        <source>%1 is not made to be used this way, so it is only carried. Give it Holdable, Wearable or Wieldable to suit.</source>
        <translation>%1 不能這樣使用，只會被攜帶。請視需要加上 Holdable、Wearable 或 Wieldable。</translation>
    </message>
    <message>
        <source>Its Body has no part free for %1, so it is only carried. Add one, or use less.</source>
        <translation>它的 Body 沒有空出的部位給 %1，因此只會攜帶。請新增部位，或少用一些。</translation>
    </message>
    <message>
        <source>This door has no effect. A door is a narrative in a room, with an EXIT.</source>
        <translation>這扇門沒有作用。門必須是房間內帶有 EXIT 的佈景。</translation>
    </message>
    <message>
        <source>%1 is on the other side of this exit, so players must open both. One door serves both rooms.</source>
        <translation>%1 在此出口的另一側，玩家必須開兩扇門。一扇門即可供兩個房間共用。</translation>
    </message>
    <message>
        <source>This barrier is on no exit of %1, so it has no effect. Name one of the room’s exits.</source>
        <translation>此屏障不在 %1 的任何出口上，因此沒有作用。請指定房間的其中一個出口。</translation>
    </message>
    <message>
        <source>%1 never happens without %2. Add that field.</source>
        <translation>沒有 %2，%1 就不會發生。請新增該欄位。</translation>
    </message>
    <message>
        <source>Health still needs %1, so this cannot be fought and can be picked up.</source>
        <translation>Health 還需要 %1，因此無法與它戰鬥，而且它可以被撿起。</translation>
    </message>
    <message>
        <source>This walks about, but without Health it is an item, and cannot be fought. Add Health.</source>
        <translation>它會四處走動，但沒有 Health 就只是物品，無法與它戰鬥。請新增 Health。</translation>
    </message>
    <message>
        <source>With no Name, players see a line with a gap in it. Add one.</source>
        <translation>沒有 Name 時，玩家會看到缺了一塊的句子。請新增。</translation>
    </message>
    <message>
        <source>%1 also names this as its Location. The game makes only one of it.</source>
        <translation>%1 也將此處指定為它的 Location。遊戲只會建立一個。</translation>
    </message>
    <message>
        <source>Nothing inherits from this record, and it is placed nowhere.</source>
        <translation>沒有任何記錄繼承此記錄，它也沒有被放在任何地方。</translation>
    </message>
    <message>
        <source>This is in no room, so players never meet it. Move it into one.</source>
        <translation>它不在任何房間中，玩家永遠遇不到。請將它移入房間。</translation>
    </message>
    <message>
        <source>Things nest more than %1 deep here, which is past what Worldjar shows or plays.</source>
        <translation>這裡的物件巢狀超過 %1 層，超出 Worldjar 能顯示或試玩的範圍。</translation>
    </message>
    <message>
        <source>This record has no Ref, so nothing can lead to it, and the game keeps only the last such record. Give it one.</source>
        <translation>此記錄沒有 Ref，無法被指向，而且這類記錄遊戲只保留最後一筆。請加上 Ref。</translation>
    </message>
    <message>
        <source>The record at line %1 is also %2, and the game keeps only that one. Rename one of them.</source>
        <translation>第 %1 行的記錄也叫 %2，遊戲只會保留那一筆。請重新命名其中之一。</translation>
    </message>
    <message>
        <source>The game reads “%1” as false. Write TRUE or FALSE.</source>
        <translation>遊戲會將「%1」讀為否。請寫 TRUE 或 FALSE。</translation>
    </message>
    <message>
        <source>The game reads “%1” as 0. Write a whole number.</source>
        <translation>遊戲會將「%1」讀為 0。請寫整數。</translation>
    </message>
    <message>
        <source>The game reads a number on the line below its field as 0. Put it on the same line.</source>
        <translation>數字寫在欄位的下一行時，遊戲會讀為 0。請放在同一行。</translation>
    </message>
    <message>
        <source>The game reads “%1” as %2. Write fixed+random without spaces: 2+2 deals 2 to 4.</source>
        <translation>遊戲會將「%1」讀為 %2。請寫成「固定值+隨機值」且不加空格：2+2 造成 2 到 4 點傷害。</translation>
    </message>
    <message>
        <source>The game ignores an alias with two colons. Write +ADJECTIVE:NOUN.</source>
        <translation>遊戲會忽略含兩個冒號的別名。請寫成 +ADJECTIVE:NOUN。</translation>
    </message>
    <message>
        <source>The game reads “%1” as no time at all. Use h, m and s, as in 30s or 1h30m.</source>
        <translation>遊戲會將「%1」讀為零時間。請使用 h、m、s，例如 30s 或 1h30m。</translation>
    </message>
    <message>
        <source>The space after the comma ends the list, so the game loses %1. Take the space out.</source>
        <translation>逗號後的空格會結束清單，遊戲因此會遺漏 %1。請移除空格。</translation>
    </message>
    <message>
        <source>%1 has no key %2, so the game ignores it.</source>
        <translation>%1 沒有 %2 這個鍵，遊戲會忽略它。</translation>
    </message>
    <message>
        <source>A second %1 field joins the first, where %2 is set already, so the game ignores it. Move it to a narrative of its own.</source>
        <translation>第二個 %1 欄位會併入第一個，而其中已設定 %2，因此遊戲會忽略它。請將它移到獨立的佈景。</translation>
    </message>
    <message>
        <source>%1 is set twice, and the game uses only the first. Remove one.</source>
        <translation>%1 設定了兩次，遊戲只會使用第一個。請移除一個。</translation>
    </message>
    <message>
        <source>The first %1 wins, and that is the inherited one. Put this ahead of the @.</source>
        <translation>以第一個 %1 為準，而那是繼承來的。請將此項放到 @ 之前。</translation>
    </message>
    <message>
        <source>Move it to the front</source>
        <translation>移到最前面</translation>
    </message>
    <message>
        <source>%1 is on just by being there, whatever it says. Remove the field to turn it off.</source>
        <translation>%1 只要存在就會啟用，不論內容為何。若要關閉，請移除該欄位。</translation>
    </message>
    <message>
        <source>The game treats this as IT. Use one of: %1.</source>
        <translation>遊戲會將此視為 IT。請使用下列其中之一：%1。</translation>
    </message>
    <message>
        <source>%1 has this Ref too, so its exits lead into this file. Give each zone its own.</source>
        <translation>%1 也使用此 Ref，所以它的出口會通到此檔案。請讓每個區域各有自己的 Ref。</translation>
    </message>
    <message>
        <source>%1 is disabled, so the game makes no exit. Enable it, or remove the link.</source>
        <translation>%1 已停用，遊戲不會建立出口。請啟用它，或移除連結。</translation>
    </message>
    <message>
        <source>The game makes no exit of this. Write a zone link as ZONE:REF, with a colon.</source>
        <translation>遊戲不會據此建立出口。區域連結請寫成 ZONE:REF，中間要有冒號。</translation>
    </message>
    <message>
        <source>No zone in this folder is called %1, so the game makes no exit.</source>
        <translation>此資料夾中沒有名為 %1 的區域，遊戲不會建立出口。</translation>
    </message>
    <message>
        <source>%1 has no room “%2”, so the game makes no exit. Name one of its rooms.</source>
        <translation>%1 沒有房間「%2」，遊戲不會建立出口。請指定它的其中一個房間。</translation>
    </message>
    <message>
        <source>No location of an enabled zone has Start, so the server will crash at the first login. Add Start to one.</source>
        <translation>已啟用的區域中沒有任何地點有 Start，伺服器會在首次有人登入時當機。請為其中一個加上 Start。</translation>
    </message>
    <message>
        <source>No way leads here from a start, nor to the rooms beyond. Connect it to the rest.</source>
        <translation>從起點沒有路通到這裡及後面的房間。請將它與其他房間連接。</translation>
    </message>
    <message>
        <source>This can pass %L1, the largest result allowed. Use smaller numbers.</source>
        <translation>結果可能超過上限 %L1。請使用較小的數字。</translation>
    </message>
    <message>
        <source>This could have more than %L1 different results. Use fewer dice or sides.</source>
        <translation>可能的結果會超過 %L1 種。請減少骰子數或面數。</translation>
    </message>
    <message>
        <source>Working this out exactly would take too long. Use fewer dice or sides.</source>
        <translation>精確計算會花太久。請減少骰子數或面數。</translation>
    </message>
    <message>
        <source>This divisor can be 0. Change it so that it cannot, perhaps by adding 1.</source>
        <translation>此除數可能為 0。請修改以避免，例如加 1。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>This is longer than %1 characters. Shorten it.</source>
        <translation>長度超過 %1 個字元。請縮短。</translation>
    </message>
    <message>
        <source>There is nothing to roll. Try 3d6.</source>
        <translation>沒有可擲的骰子。試試 3d6。</translation>
    </message>
    <message>
        <source>This number is too large. The limit is %L1.</source>
        <translation>此數字太大。上限為 %L1。</translation>
    </message>
    <message>
        <source>“%1” needs a number after it.</source>
        <translation>「%1」後面需要數字。</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Put one of them in parentheses.</source>
        <translation>比較不能串連。請將其中一個放入括號。</translation>
    </message>
    <message>
        <source>This nests more than %1 deep. Simplify it.</source>
        <translation>巢狀超過 %1 層。請簡化。</translation>
    </message>
    <message>
        <source>This parenthesis is never closed. Add “)”.</source>
        <translation>此括號沒有關閉。請加上「)」。</translation>
    </message>
    <message>
        <source>There are two d’s in a row. Remove one.</source>
        <translation>連續出現兩個 d。請移除一個。</translation>
    </message>
    <message>
        <source>These dice have no sides. Put a number after the d, as in d6.</source>
        <translation>這些骰子沒有面數。請在 d 後面加上數字，例如 d6。</translation>
    </message>
    <message>
        <source>A die needs from 1 to %L1 sides.</source>
        <translation>骰子的面數必須介於 1 到 %L1。</translation>
    </message>
    <message>
        <source>That is more than %L1 dice. Roll fewer.</source>
        <translation>骰子超過 %L1 顆。請少擲一些。</translation>
    </message>
    <message>
        <source>These dice have that modifier already. Remove one.</source>
        <translation>這些骰子已有該修飾符。請移除一個。</translation>
    </message>
    <message>
        <source>%1 drops one die and takes no number. Write %2.</source>
        <translation>%1 會捨棄一顆骰子，後面不接數字。請寫成 %2。</translation>
    </message>
    <message>
        <source>Every face would be rerolled. Leave at least one that stands.</source>
        <translation>每一面都會重擲。請至少留一面不重擲。</translation>
    </message>
    <message>
        <source>Every face explodes, so the rolling would never end. Use more sides, or remove the !.</source>
        <translation>每一面都會爆骰，永遠擲不完。請增加面數，或移除 !。</translation>
    </message>
    <message>
        <source>The minimum is above the maximum. Swap them.</source>
        <translation>最小值大於最大值。請對調。</translation>
    </message>
    <message>
        <source>Nothing follows this. Add a number or dice, or remove it.</source>
        <translation>這後面沒有內容。請加上數字或骰子，或將它移除。</translation>
    </message>
    <message>
        <source>There are two operators in a row. Remove one.</source>
        <translation>連續出現兩個運算子。請移除一個。</translation>
    </message>
    <message>
        <source>Nothing comes before this operator. Add a number or dice, or remove it.</source>
        <translation>此運算子前面沒有內容。請加上數字或骰子，或將它移除。</translation>
    </message>
    <message>
        <source>-L and -H drop a die, so they must come straight after dice, as in 4d6-L.</source>
        <translation>-L 與 -H 會捨棄一顆骰子，必須緊接在骰子後面，例如 4d6-L。</translation>
    </message>
    <message>
        <source>Two numbers stand side by side. Put an operator between them.</source>
        <translation>兩個數字並排。請在中間加上運算子。</translation>
    </message>
    <message>
        <source>An operator is missing before this parenthesis.</source>
        <translation>此括號前面缺少運算子。</translation>
    </message>
    <message>
        <source>A second d means different things to different programs. Write dl to drop the lowest.</source>
        <translation>第二個 d 在不同程式中意義不同。若要捨棄最低者，請寫 dl。</translation>
    </message>
    <message>
        <source>This modifier must come straight after dice, as in 4d6kh3.</source>
        <translation>此修飾符必須緊接在骰子後面，例如 4d6kh3。</translation>
    </message>
    <message>
        <source>Dice work in whole numbers. For a half, write /2.</source>
        <translation>骰子只用整數。若要一半，請寫 /2。</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>小於 %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>大於 %1</translation>
    </message>
    <message>
        <source>one Fudge die</source>
        <translation>一顆 Fudge 骰</translation>
    </message>
    <message>
        <source>%1 Fudge dice</source>
        <translation>%1 顆 Fudge 骰</translation>
    </message>
    <message>
        <source>one %1-sided die</source>
        <translation>一顆 %1 面骰</translation>
    </message>
    <message>
        <source>%1 dice of %2 sides</source>
        <translation>%1 顆 %2 面骰</translation>
    </message>
    <message>
        <source>rerolling %1 once</source>
        <translation>擲出 %1 時重擲一次</translation>
    </message>
    <message>
        <source>rerolling %1 until another face shows</source>
        <translation>擲出 %1 時重擲到出現其他點數為止</translation>
    </message>
    <message>
        <source>adding another roll on %1, at most %2 times</source>
        <translation>擲出 %1 時加擲一次，最多 %2 次</translation>
    </message>
    <message>
        <source>raising each to at least %1</source>
        <translation>每顆不足 %1 時以該值計</translation>
    </message>
    <message>
        <source>lowering each to at most %1</source>
        <translation>每顆超過 %1 時以該值計</translation>
    </message>
    <message>
        <source>keeping the highest %1</source>
        <translation>保留最高的 %1 顆</translation>
    </message>
    <message>
        <source>keeping the lowest %1</source>
        <translation>保留最低的 %1 顆</translation>
    </message>
    <message>
        <source>dropping the highest %1</source>
        <translation>捨棄最高的 %1 顆</translation>
    </message>
    <message>
        <source>dropping the lowest %1</source>
        <translation>捨棄最低的 %1 顆</translation>
    </message>
    <message>
        <source>counting each die that shows %1</source>
        <translation>計算點數為 %1 的骰子數</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation>負 %1</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 加 %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 減 %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 乘以 %2</translation>
    </message>
    <message>
        <source>%1 divided by %2, rounded toward zero</source>
        <translation>%1 除以 %2，向零取整</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Multiplying and dividing come first, not left to right: this is %1.</source>
        <translation>先乘除後加減，而非由左至右：這等於 %1。</translation>
    </message>
    <message>
        <source>A line holding only %% would end the record. Indent it, or add to it.</source>
        <translation>只有 %% 的一行會結束記錄。請縮排，或加上其他內容。</translation>
    </message>
    <message>
        <source>Give this record a Ref or another field before changing its description.</source>
        <translation>變更描述前，請先為此記錄加上 Ref 或其他欄位。</translation>
    </message>
    <message>
        <source>“%1” cannot name a field. Use one word with no colon.</source>
        <translation>「%1」不能作為欄位名稱。請使用不含冒號的一個單字。</translation>
    </message>
    <message>
        <source>%1 cannot hold a line break, because the game joins a field’s lines. Use a space.</source>
        <translation>%1 不能包含換行，因為遊戲會合併欄位的各行。請改用空格。</translation>
    </message>
    <message>
        <source>%1 cannot start or end with white space, because the game strips it. Leave it out.</source>
        <translation>%1 不能以空白開頭或結尾，因為遊戲會將它去除。請省略空白。</translation>
    </message>
    <message>
        <source>%1 is this record’s only field. Delete the record instead.</source>
        <translation>%1 是此記錄唯一的欄位。請改為刪除記錄。</translation>
    </message>
    <message>
        <source>A new record needs at least one field.</source>
        <translation>新記錄至少需要一個欄位。</translation>
    </message>
    <message>
        <source>This block has no &lt;/autonomy&gt; at the start of a later line. Add one.</source>
        <translation>此區塊之後沒有任何一行以 &lt;/autonomy&gt; 開頭。請加上。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it a whole number.</source>
        <translation>&lt;%1&gt; 的內容是「%2」。請填入整數。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it true or false.</source>
        <translation>&lt;%1&gt; 的內容是「%2」。請填入 true 或 false。</translation>
    </message>
    <message>
        <source>This block is not well-formed XML: %1 Close each element, and write &amp; as &amp;amp;.</source>
        <translation>此區塊不是格式正確的 XML：%1 請關閉每個元素，並將 &amp; 寫成 &amp;amp;。</translation>
    </message>
    <message>
        <source>&lt;/%1&gt; comes before &lt;%1&gt;. Swap them.</source>
        <translation>&lt;/%1&gt; 出現在 &lt;%1&gt; 之前。請對調。</translation>
    </message>
    <message>
        <source>&lt;z&gt; is not closed. Add &lt;/z&gt; after its number.</source>
        <translation>&lt;z&gt; 沒有關閉。請在數字後面加上 &lt;/z&gt;。</translation>
    </message>
    <message>
        <source>&lt;z&gt; holds “%1”. Give it a whole number.</source>
        <translation>&lt;z&gt; 的內容是「%1」。請填入整數。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Give it a whole number from -32768 to 32767.</source>
        <translation>&lt;%1&gt; 的內容是「%2」。請填入 -32768 到 32767 的整數。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds “%2”. Use one of: %3.</source>
        <translation>&lt;%1&gt; 的內容是「%2」。請使用下列其中之一：%3。</translation>
    </message>
    <message>
        <source>This row comes before any header. Put a header such as &lt;z&gt;0&lt;/z&gt; above it, at the start of a line, or start this line with //.</source>
        <translation>此列之前沒有任何標頭。請在上方的行首加上 &lt;z&gt;0&lt;/z&gt; 之類的標頭，或讓此行以 // 開頭。</translation>
    </message>
    <message>
        <source>“%1” is no kind of fire. Follow * with another *, t, O or a digit.</source>
        <translation>「%1」不是任何一種火。* 後面請接另一個 *、t、O 或數字。</translation>
    </message>
    <message>
        <source>Lines %1 and %2 both hold the cell %3, %4 of level %5; void counts too. Move one part, or shorten its row.</source>
        <translation>第 %1 行與第 %2 行都包含樓層 %5 的格子 %3, %4；虛空也算在內。請移動其中一部分，或縮短該列。</translation>
    </message>
    <message>
        <source>Outdoors</source>
        <translation>戶外</translation>
    </message>
    <message>
        <source>Always dark</source>
        <translation>永遠黑暗</translation>
    </message>
    <message>
        <source>No recall</source>
        <translation>禁止召回</translation>
    </message>
    <message>
        <source>Town limits</source>
        <translation>城鎮範圍</translation>
    </message>
    <message>
        <source>Icy</source>
        <translation>結冰</translation>
    </message>
    <message>
        <source>Swampy</source>
        <translation>沼澤</translation>
    </message>
    <message>
        <source>Sandy beaches</source>
        <translation>沙灘</translation>
    </message>
    <message>
        <source>Creatures coexist</source>
        <translation>生物和平共存</translation>
    </message>
    <message>
        <source>A level’s name must fit on one line.</source>
        <translation>樓層名稱必須寫在一行內。</translation>
    </message>
    <message>
        <source>A level’s name cannot hold a tag such as &lt;z&gt;: the game would obey it.</source>
        <translation>樓層名稱不能包含 &lt;z&gt; 之類的標籤：遊戲會照著執行。</translation>
    </message>
    <message>
        <source>A level’s name cannot hold the text of a flag, such as “icy=true”: the game would set it.</source>
        <translation>樓層名稱不能包含「icy=true」之類的旗標文字：遊戲會設定該旗標。</translation>
    </message>
    <message>
        <source>A level’s x and y must lie between -32768 and 32767.</source>
        <translation>樓層的 x 與 y 必須介於 -32768 到 32767。</translation>
    </message>
    <message>
        <source>Other text in this header would undo that change. Edit the line in the source.</source>
        <translation>此標頭中的其他文字會抵銷該變更。請在原始碼中編輯這一行。</translation>
    </message>
    <message>
        <source>One z would have two autonomy blocks, and the game would read the second as cells. Remove one first.</source>
        <translation>同一個 z 會有兩個 autonomy 區塊，遊戲會把第二個讀成格子。請先移除一個。</translation>
    </message>
    <message>
        <source>There is already a level at z %1. Choose another height.</source>
        <translation>z %1 已有樓層。請選擇其他高度。</translation>
    </message>
    <message>
        <source>A level holds at most %L1 cells.</source>
        <translation>一個樓層最多容納 %L1 格。</translation>
    </message>
    <message>
        <source>The level at z %1 has cells in the same places, which would stop the game loading the map. Choose another height.</source>
        <translation>z %1 的樓層在相同位置已有格子，這會讓遊戲無法載入地圖。請選擇其他高度。</translation>
    </message>
    <message>
        <source>A comment cannot hold &lt;z&gt;: the game reads it even there.</source>
        <translation>註解不能包含 &lt;z&gt;：即使在註解中，遊戲也會讀取它。</translation>
    </message>
    <message>
        <source>Give only what goes inside the block, with no &lt;autonomy&gt; or &lt;z&gt; tag.</source>
        <translation>只需填入區塊內的內容，不要包含 &lt;autonomy&gt; 或 &lt;z&gt; 標籤。</translation>
    </message>
    <message>
        <source>“%1” cannot be painted: a cell is two plain ASCII characters, with no tab.</source>
        <translation>無法繪製「%1」：格子必須是兩個一般 ASCII 字元，且不含定位字元。</translation>
    </message>
    <message>
        <source>“%1” would stop the game loading this map. Follow * with another *, t, O or a digit.</source>
        <translation>「%1」會讓遊戲無法載入此地圖。* 後面請接另一個 *、t、O 或數字。</translation>
    </message>
    <message>
        <source>Row %1 cannot start with //: the game would read it as a comment.</source>
        <translation>第 %1 列不能以 // 開頭：遊戲會把它讀成註解。</translation>
    </message>
    <message>
        <source>Row %1 cannot start with &lt;: the game would read it as a header.</source>
        <translation>第 %1 列不能以 &lt; 開頭：遊戲會把它讀成標頭。</translation>
    </message>
    <message>
        <source>Row %1 would spell &lt;z&gt;, which the game takes for a level’s height.</source>
        <translation>第 %1 列會拼出 &lt;z&gt;，遊戲會把它當成樓層高度。</translation>
    </message>
    <message>
        <source>“%1” straddles two cells. Paint both at once.</source>
        <translation>「%1」橫跨兩個格子。請同時繪製兩格。</translation>
    </message>
    <message>
        <source>A level cannot start west or north of -32768.</source>
        <translation>樓層的起點不能在 -32768 以西或以北。</translation>
    </message>
    <message>
        <source>The level would grow past %L1 cells. Paint nearer to it.</source>
        <translation>樓層會擴大到超過 %L1 格。請畫在較近的位置。</translation>
    </message>
    <message>
        <source>This map has no level at z %1. Add the level first.</source>
        <translation>此地圖在 z %1 沒有樓層。請先新增樓層。</translation>
    </message>
    <message>
        <source>Growing there would make two parts of this level overlap, which stops the game loading the map.</source>
        <translation>往該處擴大會使此樓層的兩個部分重疊，讓遊戲無法載入地圖。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>設定 %1</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>This world has no rooms yet.</source>
        <translation>此世界還沒有房間。</translation>
    </message>
    <message>
        <source>That is no address. Give one in numbers, such as 127.0.0.1.</source>
        <translation>這不是位址。請以數字輸入，例如 127.0.0.1。</translation>
    </message>
    <message>
        <source>Other computers can reach %1, so it needs a passphrase. Telnet is not encrypted: use a network that you trust.</source>
        <translation>其他電腦可以連到 %1，因此需要通關密語。Telnet 未加密：請使用您信任的網路。</translation>
    </message>
    <message>
        <source>Cannot listen on %1, port %2: %3. Try another port.</source>
        <translation>無法監聽 %1 的連接埠 %2：%3。請改試其他連接埠。</translation>
    </message>
    <message>
        <source>The way is blocked: %1.</source>
        <translation>去路被擋住了：%1。</translation>
    </message>
    <message>
        <source>The level ends here.</source>
        <translation>樓層到此為止。</translation>
    </message>
    <message>
        <source>There is no way up here.</source>
        <translation>這裡沒有往上的路。</translation>
    </message>
    <message>
        <source>There is no way down here.</source>
        <translation>這裡沒有往下的路。</translation>
    </message>
    <message>
        <source>This leads nowhere: the game would send a player to the respawn point.</source>
        <translation>這裡不通往任何地方：遊戲會把玩家送到重生點。</translation>
    </message>
    <message>
        <source>the field “%1” has type %2, not %3</source>
        <translation>欄位「%1」的型別是 %2，而非 %3</translation>
    </message>
    <message>
        <source>the field “%1” holds a value that its type cannot have</source>
        <translation>欄位「%1」含有其型別不允許的值</translation>
    </message>
    <message>
        <source>a field runs past the end of its record</source>
        <translation>有欄位超出所屬記錄的結尾</translation>
    </message>
    <message>
        <source>the field “%1” is missing</source>
        <translation>缺少欄位「%1」</translation>
    </message>
    <message>
        <source>it does not start with Worldjar’s signature</source>
        <translation>開頭不是 Worldjar 的識別碼</translation>
    </message>
    <message>
        <source>its header is damaged</source>
        <translation>標頭已損毀</translation>
    </message>
    <message>
        <source>it is of kind “%1”, not “%2”</source>
        <translation>種類是「%1」，而非「%2」</translation>
    </message>
    <message>
        <source>it has format version %1, and this program reads version %2</source>
        <translation>格式版本是 %1，而本程式讀取的是版本 %2</translation>
    </message>
    <message>
        <source>at byte %1, %2</source>
        <translation>在位元組 %1 處，%2</translation>
    </message>
    <message>
        <source>a record is cut short</source>
        <translation>有記錄被截斷</translation>
    </message>
    <message>
        <source>a record fails its checksum</source>
        <translation>有記錄未通過總和檢查</translation>
    </message>
    <message>
        <source>its records disagree with the source that it holds</source>
        <translation>記錄與其中保存的來源不一致</translation>
    </message>
    <message>
        <source>%1: this cache cannot be used: %2. Build it again from its source.</source>
        <translation>%1：無法使用此快取：%2。請從來源重新建立。</translation>
    </message>
    <message>
        <source>it was made from other text</source>
        <translation>它是由其他文字產生的</translation>
    </message>
    <message>
        <source>its index does not fit its source</source>
        <translation>索引與來源不符</translation>
    </message>
    <message>
        <source>%1: there is no such file. Check the name.</source>
        <translation>%1：沒有這個檔案。請檢查名稱。</translation>
    </message>
    <message>
        <source>%1: this is not an ordinary file. Name a file.</source>
        <translation>%1：這不是一般檔案。請指定檔案。</translation>
    </message>
    <message>
        <source>%1: at %2, this is past the limit of %3. Split it into smaller files.</source>
        <translation>%1：大小為 %2，超過上限 %3。請分割成較小的檔案。</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2.</source>
        <translation>%1：無法讀取：%2。</translation>
    </message>
    <message>
        <source>%1: the file is read-only. Allow writing, or save under another name.</source>
        <translation>%1：檔案是唯讀的。請允許寫入，或以其他名稱儲存。</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2. Nothing on disk has changed.</source>
        <translation>%1：無法寫入：%2。磁碟上的內容沒有變更。</translation>
    </message>
    <message>
        <source>%1: this folder cannot be written to.</source>
        <translation>%1：無法寫入此資料夾。</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder. Check the name.</source>
        <translation>%1：沒有這個檔案或資料夾。請檢查名稱。</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>已取消開啟。</translation>
    </message>
    <message>
        <source>%1: this would be too large to open again. Split it into smaller files.</source>
        <translation>%1：檔案會大到無法再開啟。請分割成較小的檔案。</translation>
    </message>
    <message>
        <source>%1: another program changed this file after it was read.</source>
        <translation>%1：此檔案讀取後已被其他程式變更。</translation>
    </message>
    <message>
        <source>This names no cell. Write x, y, z and the map, as in “3,4,0 maps/keep.txt”.</source>
        <translation>這沒有指定任何格子。請寫出 x、y、z 與地圖，例如「3,4,0 maps/keep.txt」。</translation>
    </message>
    <message>
        <source>No open map is called “%1”. Open the world’s folder, or correct the name.</source>
        <translation>已開啟的地圖中沒有「%1」。請開啟世界的資料夾，或更正名稱。</translation>
    </message>
    <message>
        <source>More than one map fits. Add the map’s path after the coordinates.</source>
        <translation>符合的地圖不只一張。請在座標後面加上地圖的路徑。</translation>
    </message>
    <message>
        <source>%1 has no cell there. Pin the room again, or remove the field.</source>
        <translation>%1 在該處沒有格子。請重新釘選房間，或移除欄位。</translation>
    </message>
    <message>
        <source>There is no cell here to describe. Paint one first.</source>
        <translation>這裡沒有可描述的格子。請先畫一格。</translation>
    </message>
    <message>
        <source>%1 cannot be put inside %2.</source>
        <translation>%1 不能放進 %2。</translation>
    </message>
    <message>
        <source>Both records need a Ref first.</source>
        <translation>兩筆記錄都必須先有 Ref。</translation>
    </message>
    <message>
        <source>%1 would end up inside itself, which crashes the game.</source>
        <translation>%1 會位於自己裡面，導致遊戲當機。</translation>
    </message>
    <message>
        <source>A door must stand in a room; anywhere else it crashes the game.</source>
        <translation>門必須位於房間內；放在其他地方會導致遊戲當機。</translation>
    </message>
    <message>
        <source>An exit must lead to a location that has a Ref.</source>
        <translation>出口必須通往有 Ref 的地點。</translation>
    </message>
    <message>
        <source>No link can lead into %1 until its header has an upper-case Ref.</source>
        <translation>%1 的標頭必須有全大寫的 Ref，連結才能通往該區域。</translation>
    </message>
    <message>
        <source>A door needs an exit that leads somewhere.</source>
        <translation>門需要一個有去處的出口。</translation>
    </message>
    <message>
        <source>That exit has a door already.</source>
        <translation>該出口已經有門。</translation>
    </message>
    <message>
        <source>A zone needs its header: without it, the game skips the whole file.</source>
        <translation>區域需要標頭：沒有標頭，遊戲會略過整個檔案。</translation>
    </message>
    <message>
        <source>%1 cannot hold a space. Write it as one word.</source>
        <translation>%1 不能包含空格。請連寫成一個字。</translation>
    </message>
    <message>
        <source>This record has %1 already.</source>
        <translation>此記錄已有 %1。</translation>
    </message>
    <message>
        <source>No prototype of this record has another %1 to go back to.</source>
        <translation>此記錄的原型都沒有其他 %1 可供還原。</translation>
    </message>
    <message>
        <source>A zone has only one header.</source>
        <translation>一個區域只能有一個標頭。</translation>
    </message>
    <message>
        <source>A prototype must not be the header, and needs a Ref of letters, digits, _ and -.</source>
        <translation>原型不能是標頭，且需要由英文字母、數字、_ 和 - 組成的 Ref。</translation>
    </message>
    <message>
        <source>“%1” cannot be a Ref. Use only letters, digits, _ and -.</source>
        <translation>「%1」不能作為 Ref。請只使用英文字母、數字、_ 和 -。</translation>
    </message>
    <message>
        <source>%1 is already the Ref of %2. Choose another.</source>
        <translation>%1 已是 %2 的 Ref。請改用其他名稱。</translation>
    </message>
    <message>
        <source>%1 is taken by record %2 of this file. Choose another Ref.</source>
        <translation>%1 已被此檔案的記錄 %2 使用。請改用其他 Ref。</translation>
    </message>
    <message>
        <source>The text has changed since it was searched. Search again.</source>
        <translation>文字在搜尋後已變更。請重新搜尋。</translation>
    </message>
    <message>
        <source>Both fighters need health above 0.</source>
        <translation>雙方的生命值都必須大於 0。</translation>
    </message>
    <message>
        <source>These two have too much health to work out exactly. The product of the two may be at most %L1.</source>
        <translation>雙方的生命值太高，無法精確計算。兩者的乘積最多為 %L1。</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>Northeast</source>
        <translation>東北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>Southeast</source>
        <translation>東南</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>Southwest</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>Northwest</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>“%1” must be one word. Take out the space.</source>
        <translation>「%1」必須是一個單字。請移除空格。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>經過</translation>
    </message>
    <message>
        <source>Plus up to</source>
        <translation>最多再加</translation>
    </message>
    <message>
        <source>First in</source>
        <translation>首次等待</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Heals by</source>
        <translation>每次恢復</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>初始值</translation>
    </message>
    <message>
        <source>Taking it yields a copy</source>
        <translation>拿取時得到副本</translation>
    </message>
    <message>
        <source>Waits for its contents</source>
        <translation>等待其內容物</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Allows</source>
        <translation>允許</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>阻擋</translation>
    </message>
    <message>
        <source>Swings back after</source>
        <translation>自動復位時間</translation>
    </message>
    <message>
        <source>Starts open</source>
        <translation>一開始是開著的</translation>
    </message>
    <message>
        <source>Words that players type for it. +WORD is an adjective; +ADJECTIVE:NOUN binds the two.</source>
        <translation>玩家用來指稱它的字詞。+WORD 是形容詞；+ADJECTIVE:NOUN 會把兩者綁在一起。</translation>
    </message>
    <message>
        <source>Commands that are refused, and what the player is told. The text cannot hold a colon.</source>
        <translation>會被拒絕的指令，以及要告訴玩家的話。文字不能包含冒號。</translation>
    </message>
    <message>
        <source>How other records name this one. Changing it changes every use.</source>
        <translation>其他記錄用來指稱此記錄的名稱。變更時會一併更新所有使用處。</translation>
    </message>
    <message>
        <source>The zone’s title in the server’s log.</source>
        <translation>區域在伺服器日誌中的標題。</translation>
    </message>
    <message>
        <source>Who wrote the zone. The game does not read it.</source>
        <translation>區域的作者。遊戲不會讀取。</translation>
    </message>
    <message>
        <source>The game skips a zone that is disabled, or that lacks this field.</source>
        <translation>遊戲會略過已停用或缺少此欄位的區域。</translation>
    </message>
    <message>
        <source>What players see. Start a thing’s name with a, an or some.</source>
        <translation>玩家看到的名稱。物件名稱請以 a、an 或 some 開頭。</translation>
    </message>
    <message>
        <source>Players may arrive here when they log in.</source>
        <translation>玩家登入時可能出現在這裡。</translation>
    </message>
    <message>
        <source>The rooms of this zone that lie each way.</source>
        <translation>各方向通往此區域的哪個房間。</translation>
    </message>
    <message>
        <source>Makes this a location, but the game ignores what it lists. Use Exits.</source>
        <translation>使此記錄成為地點，但遊戲會忽略列出的內容。請使用 Exits。</translation>
    </message>
    <message>
        <source>Exits into other zones. Each replaces an ordinary exit the same way.</source>
        <translation>通往其他區域的出口。每個都會取代同方向的一般出口。</translation>
    </message>
    <message>
        <source>The map cell that this room describes. The game ignores it.</source>
        <translation>此房間描述的地圖格子。遊戲會忽略此項。</translation>
    </message>
    <message>
        <source>Stops some from leaving one way, by their aliases. Players are PLAYER.</source>
        <translation>依別名阻止特定對象從某個方向離開。玩家是 PLAYER。</translation>
    </message>
    <message>
        <source>Blocks an exit both ways while shut. Put it in only one of the two rooms.</source>
        <translation>關閉時會雙向擋住出口。只需放在兩個房間的其中一間。</translation>
    </message>
    <message>
        <source>Where copies of it are placed.</source>
        <translation>它的副本放置的位置。</translation>
    </message>
    <message>
        <source>What players read when they look at it.</source>
        <translation>玩家查看它時讀到的文字。</translation>
    </message>
    <message>
        <source>The parts it has for holding, wearing and wielding.</source>
        <translation>它可用來手持、穿戴與揮舞的部位。</translation>
    </message>
    <message>
        <source>Chooses its pronouns.</source>
        <translation>決定它的代名詞。</translation>
    </message>
    <message>
        <source>With a maximum, an amount healed and a wait, it is a mobile and can be fought.</source>
        <translation>有了上限、恢復量與等待時間，它就是生物，可以與它戰鬥。</translation>
    </message>
    <message>
        <source>Makes blows less likely to land. It does not soften them.</source>
        <translation>降低被擊中的機率，但不會減輕傷害。</translation>
    </message>
    <message>
        <source>Fixed plus random: 2+2 deals 2 to 4. Type dice to convert them.</source>
        <translation>固定值加隨機值：2+2 造成 2 到 4 點傷害。輸入骰子即可轉換。</translation>
    </message>
    <message>
        <source>What it holds. Even when empty, this makes an item a container.</source>
        <translation>它裝著的東西。即使是空的，也會使物品成為容器。</translation>
    </message>
    <message>
        <source>Makes this a container, but the game ignores what it lists. Use Inventory.</source>
        <translation>使它成為容器，但遊戲會忽略列出的內容。請使用 Inventory。</translation>
    </message>
    <message>
        <source>Carried things that it holds. Needs a Body.</source>
        <translation>攜帶物中拿在手上的東西。需要 Body。</translation>
    </message>
    <message>
        <source>Carried things that it wears. Needs a Body.</source>
        <translation>攜帶物中穿戴在身上的東西。需要 Body。</translation>
    </message>
    <message>
        <source>Carried things that it fights with. Needs a Body.</source>
        <translation>攜帶物中用來戰鬥的東西。需要 Body。</translation>
    </message>
    <message>
        <source>Scenery: it is not listed and cannot be taken.</source>
        <translation>佈景：不會列出，也無法拿取。</translation>
    </message>
    <message>
        <source>The body parts needed to hold it.</source>
        <translation>手持它所需的身體部位。</translation>
    </message>
    <message>
        <source>The body parts that it covers when worn.</source>
        <translation>穿戴時覆蓋的身體部位。</translation>
    </message>
    <message>
        <source>The body parts needed to fight with it.</source>
        <translation>用它戰鬥所需的身體部位。</translation>
    </message>
    <message>
        <source>What READ shows.</source>
        <translation>READ 顯示的內容。</translation>
    </message>
    <message>
        <source>How often it does something from OnAction.</source>
        <translation>它多久執行一次 OnAction 中的動作。</translation>
    </message>
    <message>
        <source>How long it lies on the ground once dropped.</source>
        <translation>被丟下後會在地上留多久。</translation>
    </message>
    <message>
        <source>Shown when it is cleared away. Empty means silently.</source>
        <translation>被清除時顯示。留空則不顯示訊息。</translation>
    </message>
    <message>
        <source>Messages for a hit. [%A] is the attacker and [%d] the defender; [x/y/z] differs for attacker, defender and onlooker.</source>
        <translation>命中時的訊息。[%A] 是攻擊者，[%d] 是防禦者；[x/y/z] 分別顯示給攻擊者、防禦者與旁觀者。</translation>
    </message>
    <message>
        <source>How long it takes to come back once gone.</source>
        <translation>消失後多久會再出現。</translation>
    </message>
    <message>
        <source>Shown when it comes back. Empty means silently.</source>
        <translation>再次出現時顯示。留空則不顯示訊息。</translation>
    </message>
    <message>
        <source>Zone header</source>
        <translation>區域標頭</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>地點</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Narrative</source>
        <translation>佈景</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>範本</translation>
    </message>
    <message>
        <source>%1 names no record in this file, so the game deletes it from %2. Correct it, or reword to avoid the @.</source>
        <translation>%1 不是此檔案中的任何記錄，遊戲會將它從 %2 刪除。請更正，或改寫以避開 @。</translation>
    </message>
    <message>
        <source>%1 has no field spelt %2, so the game deletes it here. Add that field there, or remove %1.</source>
        <translation>%1 沒有拼作 %2 的欄位，遊戲會在此將它刪除。請在那裡新增該欄位，或移除 %1。</translation>
    </message>
    <message>
        <source>%1 leads back to this %2, so the game may double or lose text. Break the circle.</source>
        <translation>%1 會繞回這個 %2，遊戲可能會重複或遺漏文字。請解除循環。</translation>
    </message>
    <message>
        <source>%1 makes %2 grow or nest past any sensible size. Look for records that repeat each other.</source>
        <translation>%1 使 %2 的長度或巢狀層數超出合理範圍。請找出互相重複引用的記錄。</translation>
    </message>
    <message>
        <source>Record %1</source>
        <translation>記錄 %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>繪製房間</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>繪製直線</translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation>繪製橢圓</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>繪製矩形</translation>
    </message>
    <message>
        <source>There are no cells here to fill. Draw a filled rectangle to make some.</source>
        <translation>這裡沒有可填滿的格子。請先畫一個實心矩形來建立格子。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Move Cells</source>
        <translation>移動格子</translation>
    </message>
    <message>
        <source>Type Cells</source>
        <translation>輸入格子</translation>
    </message>
    <message>
        <source>Paint stays inside the selection. Press Esc to select nothing.</source>
        <translation>只會在選取範圍內繪製。按 Esc 可取消選取。</translation>
    </message>
    <message>
        <source>Changes not shown: %1.</source>
        <translation>未顯示的變更：%1。</translation>
    </message>
    <message>
        <source>%1, and its door</source>
        <translation>%1，以及它的門</translation>
    </message>
    <message>
        <source>Paint “%1” at z=%2</source>
        <translation>在 z=%2 繪製「%1」</translation>
    </message>
    <message>
        <source>The pinned cell is void. Pin the room again, or remove the field.</source>
        <translation>釘選的格子是空的。請重新釘選房間，或移除此欄位。</translation>
    </message>
    <message>
        <source>This is another notation. Here it is written %1.</source>
        <translation>這是另一種記法。在這裡要寫成 %1。</translation>
    </message>
    <message>
        <source>That way leads to %1 already. Remove that exit first.</source>
        <translation>那個方向已通往 %1。請先移除該出口。</translation>
    </message>
    <message>
        <source>%1 could not be run, and it does this work. Install it beside this program.</source>
        <translation>無法執行 %1，而這項工作由它負責。請將它安裝在本程式旁。</translation>
    </message>
    <message>
        <source>%1: a cache would replace this text file. Name one that ends in .wjc.</source>
        <translation>%1：快取會取代這個文字檔。請指定以 .wjc 結尾的檔案。</translation>
    </message>
    <message>
        <source>Saved fixes to %1.</source>
        <translation>已將修正儲存至 %1。</translation>
    </message>
    <message>
        <source>This file holds a zero byte, as UTF-16 and binary files do, so the game misreads it. Save it as UTF-8.</source>
        <translation>此檔案和 UTF-16 或二進位檔一樣含有零位元組，遊戲會誤讀。請以 UTF-8 儲存。</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>遺失：%1。</translation>
    </message>
    <message>
        <source>The game glues this veto to the text of the one above. Start it with a colon.</source>
        <translation>遊戲會把這項否決接在上一項的文字後面。請以冒號開頭。</translation>
    </message>
    <message>
        <source>The game deletes an @ and its word from a Ref. Take the @ out.</source>
        <translation>遊戲會刪除 Ref 中的 @ 及其後的字。請移除 @。</translation>
    </message>
    <message>
        <source>The game loads only files whose name ends in .wrj, in lower case. Rename this one.</source>
        <translation>遊戲只載入名稱以小寫 .wrj 結尾的檔案。請重新命名此檔案。</translation>
    </message>
    <message>
        <source>Every zone is disabled, so the server will crash at the first login. Enable one that has a Start.</source>
        <translation>所有區域都已停用，伺服器會在首次有人登入時當機。請啟用一個有 Start 的區域。</translation>
    </message>
    <message>
        <source>This map is saved as UTF-16. The game reads that, but Worldjar can neither edit nor check it. Convert it to UTF-8.</source>
        <translation>此地圖以 UTF-16 儲存。遊戲可以讀取，但 Worldjar 無法編輯或檢查。請轉換為 UTF-8。</translation>
    </message>
    <message>
        <source>Worldjar does not check the cells of a map with more than %1 levels. Split it into smaller files.</source>
        <translation>地圖超過 %1 個樓層時，Worldjar 不會檢查其格子。請分割成較小的檔案。</translation>
    </message>
    <message>
        <source>These point at it and will be changed. Any that inherit from it keep a copy.</source>
        <translation>以下項目指向它，將會一併修改。繼承自它的項目會保留一份副本。</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>保留第一個</translation>
    </message>
    <message>
        <source>Worldjar does not know %1. Use one of: %2.</source>
        <translation>Worldjar 不認得 %1。請使用下列其中之一：%2。</translation>
    </message>
    <message>
        <source>Give two characters between delimiters, as in |. |.</source>
        <translation>請在分隔符號之間輸入兩個字元，例如 |. |。</translation>
    </message>
    <message>
        <source>Give the ink and the paper, as in #5a2d00 #f5b355.</source>
        <translation>請輸入文字色與背景色，例如 #5a2d00 #f5b355。</translation>
    </message>
    <message>
        <source>%1: this is a player’s file, and a cache would copy its password.</source>
        <translation>%1：這是玩家的檔案，快取會複製其中的密碼。</translation>
    </message>
    <message>
        <source>Worldjar has no checks for this game’s files, so it cannot tell whether the server will load them.</source>
        <translation>Worldjar 沒有針對此遊戲檔案的檢查，因此無法判斷伺服器能否載入。</translation>
    </message>
    <message>
        <source>%1: several records have the Ref %2. The last is the one that the game uses, so the uses go with it. To leave them to another, add --keep-uses.</source>
        <translation>%1：有多筆記錄的 Ref 是 %2。遊戲使用的是最後一筆，因此使用處會隨它變更。若要留給另一筆，請加上 --keep-uses。</translation>
    </message>
    <message>
        <source>%1: %2 is not a room. Name a location.</source>
        <translation>%1：%2 不是房間。請指定地點。</translation>
    </message>
    <message>
        <source>Leaves the uses as they are, as for a Ref that two records share.</source>
        <translation>讓使用處維持不變，例如兩筆記錄共用同一個 Ref 時。</translation>
    </message>
    <message>
        <source>%1:%2: both sides changed this, so it is marked as a conflict. Conflicts in all: %3.</source>
        <translation>%1:%2: 兩邊都變更了此處，因此已標記為衝突。衝突總數：%3。</translation>
    </message>
    <message>
        <source>The file’s real name, which gives its kind.</source>
        <translation>檔案的實際名稱，用來判斷其種類。</translation>
    </message>
    <message>
        <source>Name the game, as in --game wolfmud.</source>
        <translation>請指定遊戲，例如 --game wolfmud。</translation>
    </message>
    <message>
        <source>Makes the smallest world that a game&apos;s server runs.</source>
        <translation>建立遊戲伺服器能執行的最小世界。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>下列其中之一：%1。</translation>
    </message>
    <message>
        <source>Another record has this Ref too. Use Rename Ref, which asks which of them its uses mean.</source>
        <translation>另一筆記錄也使用此 Ref。請使用「重新命名 Ref」，它會詢問使用處指的是哪一筆。</translation>
    </message>
    <message>
        <source>Edit in the Source</source>
        <translation>在原始碼中編輯</translation>
    </message>
    <message>
        <source>This is longer than the %L1 bytes that the form can edit.</source>
        <translation>長度超過表單能編輯的 %L1 個位元組。</translation>
    </message>
    <message>
        <source>This exit leads to %1, which does not exist.</source>
        <translation>此出口通往不存在的 %1。</translation>
    </message>
    <message>
        <source>Another program deleted %1.</source>
        <translation>其他程式刪除了 %1。</translation>
    </message>
    <message>
        <source>These lines will change. Check that they read as they should.</source>
        <translation>以下各行將會變更。請確認內容是否正確。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>變更</translation>
    </message>
    <message>
        <source>My World</source>
        <translation>我的世界</translation>
    </message>
    <message>
        <source>New World</source>
        <translation>新增世界</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>資料夾(&amp;F)</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
    </message>
    <message>
        <source>The folder is created if it does not exist.</source>
        <translation>資料夾若不存在，會自動建立。</translation>
    </message>
    <message>
        <source>Give the whole path of the folder, starting with /.</source>
        <translation>請輸入資料夾的完整路徑，以 / 開頭。</translation>
    </message>
    <message>
        <source>This folder also holds %1, which is not one of the open files. Move that out first, or use your file manager.</source>
        <translation>此資料夾還含有 %1，它不是已開啟的檔案。請先將它移出，或改用檔案管理員。</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新增資料夾</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名稱(&amp;N)</translation>
    </message>
    <message>
        <source>Folder name</source>
        <translation>資料夾名稱</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名稱</translation>
    </message>
    <message>
        <source>It leaves the disk when you next save. Undo brings it back, even after that.</source>
        <translation>下次儲存時才會從磁碟移除。即使在那之後，仍可用「復原」找回。</translation>
    </message>
    <message>
        <source>These lead into it, and will lead nowhere:</source>
        <translation>以下項目通往它，之後將不通往任何地方：</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
    <message>
        <source>%1 server</source>
        <translation>%1 伺服器</translation>
    </message>
    <message>
        <source>New from &amp;Prototype…</source>
        <translation>從原型新增(&amp;P)…</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>編輯 %1</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>還原 %1</translation>
    </message>
    <message>
        <source>Go to the Prototype</source>
        <translation>前往原型</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>覆寫 %1</translation>
    </message>
    <message>
        <source>In effect: %1</source>
        <translation>實際生效：%1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>來自 %1</translation>
    </message>
    <message>
        <source>Revert to the &amp;Prototype</source>
        <translation>還原為原型(&amp;P)</translation>
    </message>
    <message>
        <source>New from Prototype</source>
        <translation>從原型新增</translation>
    </message>
    <message>
        <source>Inherit from which record?</source>
        <translation>要繼承哪筆記錄？</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n record(s)?</source>
        <translation>
            <numerusform>要刪除 %n 筆記錄嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>The text has changed since this edit was worked out. Try again.</source>
        <translation>文字在算出這項編輯後已變更。請再試一次。</translation>
    </message>
    <message>
        <source>Convert from Windows-1252…</source>
        <translation>從 Windows-1252 轉換…</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, which the game reads as text: it misreads the first record, and skips a zone. Remove the mark.</source>
        <translation>檔案以位元組順序記號開頭，遊戲會把它當成文字，因而誤讀第一筆記錄並略過區域。請移除該記號。</translation>
    </message>
    <message>
        <source>Not listed: %1 more of this kind in this file.</source>
        <translation>未列出：此檔案中還有 %1 個同類問題。</translation>
    </message>
    <message>
        <source>Unless the game’s database gives it a destination, it leads to the respawn point. Add a partner, or silence this.</source>
        <translation>除非遊戲資料庫為它指定了目的地，否則它會通往重生點。請新增對應的通道，或忽略此問題。</translation>
    </message>
    <message>
        <source>The game knows no profession “%1”, and makes a fighter instead.</source>
        <translation>遊戲不認得職業「%1」，會改為建立戰士。</translation>
    </message>
    <message>
        <source>The game cannot read the brackets of “%1”, so this level gets no spawns at all, unique ones included. Close each bracket before the next comma, and put | between professions.</source>
        <translation>遊戲無法讀取「%1」的括號，因此此樓層完全不會生成生物，獨特生物也不例外。請在下一個逗號前關閉每個括號，並以 | 分隔職業。</translation>
    </message>
    <message>
        <source>The space before “%1” makes its description part of the name, so the game skips it. Take the space out.</source>
        <translation>「%1」前的空格會讓它的描述變成名稱的一部分，遊戲因此會略過它。請移除空格。</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>移除空格</translation>
    </message>
    <message>
        <source>The game knows no creature “%1”, and skips it.</source>
        <translation>遊戲不認得生物「%1」，會略過它。</translation>
    </message>
    <message>
        <source>Without an &lt;entity&gt;, the game spawns nothing for this. Add one, ahead of the rest.</source>
        <translation>沒有 &lt;entity&gt; 時，遊戲不會為此生成任何東西。請在最前面加上。</translation>
    </message>
    <message>
        <source>&lt;entity&gt; takes a bare name, so the game drops “%1” without a word. Use &lt;profession&gt; and &lt;description&gt;.</source>
        <translation>&lt;entity&gt; 只接受單純的名稱，遊戲會直接捨棄「%1」，不作任何提示。請使用 &lt;profession&gt; 與 &lt;description&gt;。</translation>
    </message>
    <message>
        <source>The game reads only what follows &lt;entity&gt;, so it ignores &lt;%1&gt;. Without an x, the creature spawns anywhere on the level. Put &lt;entity&gt; first.</source>
        <translation>遊戲只讀取 &lt;entity&gt; 之後的內容，因此會忽略 &lt;%1&gt;。沒有 x 時，生物會在樓層的任意位置生成。請將 &lt;entity&gt; 放在最前面。</translation>
    </message>
    <message>
        <source>Put &lt;entity&gt; first</source>
        <translation>將 &lt;entity&gt; 移到最前面</translation>
    </message>
    <message>
        <source>The game cannot read these cells when the creature spawns, so it gets no lair and no loot. Write x|y pairs with exactly one space between them.</source>
        <translation>生物生成時遊戲無法讀取這些格子，因此它不會有巢穴與戰利品。請寫成 x|y，各組之間恰好隔一個空格。</translation>
    </message>
    <message>
        <source>The game joins lines without a space, so two cells fuse into “%1” and are lost. Keep the cells on one line.</source>
        <translation>遊戲合併各行時不加空格，兩個格子會黏成「%1」而遺失。請將格子寫在同一行。</translation>
    </message>
    <message>
        <source>Put one space between cells</source>
        <translation>在格子之間加一個空格</translation>
    </message>
    <message>
        <source>The game never reads the value of &lt;gender&gt;: any makes the level’s creatures “it”. Remove it, unless that is meant.</source>
        <translation>遊戲從不讀取 &lt;gender&gt; 的值：任何值都會讓此樓層的生物變成「it」。若非刻意，請移除。</translation>
    </message>
    <message>
        <source>The game ignores &lt;%1&gt; without a word. Letter case counts.</source>
        <translation>遊戲會直接忽略 &lt;%1&gt;，不作任何提示。大小寫有別。</translation>
    </message>
    <message>
        <source>The block below belongs to z=%1, which is only in this comment, so the game never uses it.</source>
        <translation>下方的區塊屬於 z=%1，但它只出現在此註解中，因此遊戲永遠不會使用該區塊。</translation>
    </message>
    <message>
        <source>The game reads this &lt;z&gt; even in a comment, and gives the block below to z=%1, so level %2 has no spawns. Move the comment above the header, or take its &lt;z&gt; out.</source>
        <translation>即使在註解中，遊戲也會讀取這個 &lt;z&gt;，並把下方的區塊歸給 z=%1，因此樓層 %2 不會生成生物。請將註解移到標頭上方，或移除其中的 &lt;z&gt;。</translation>
    </message>
    <message>
        <source>A zone with a start room, a folder for players, and settings that admit only this computer.</source>
        <translation>一個含起點房間的區域、一個玩家資料夾，以及只允許這台電腦連線的設定。</translation>
    </message>
    <message>
        <source>A map with one walled room. The server loads it once its database names the map.</source>
        <translation>一張地圖，內含一個有牆的房間。伺服器的資料庫列入此地圖後，就會載入它。</translation>
    </message>
    <message>
        <source>There is no game “%1”. Choose one of: %2.</source>
        <translation>沒有「%1」這個遊戲。請選擇下列其中之一：%2。</translation>
    </message>
    <message>
        <source>Line %1 has a &lt;z&gt; that is not this level’s, and the game reads it even in a comment. Take it out of the block.</source>
        <translation>第 %1 行有不屬於此樓層的 &lt;z&gt;，即使在註解中，遊戲也會讀取它。請將它從區塊移除。</translation>
    </message>
    <message>
        <source>This map holds zero bytes, as UTF-16 does, so painting would damage it. Save it as UTF-8.</source>
        <translation>此地圖和 UTF-16 一樣含有零位元組，繪製會使它損毀。請以 UTF-8 儲存。</translation>
    </message>
    <message>
        <source>This map holds conflict markers, so its rows are out of place. Finish the merge in the source first.</source>
        <translation>此地圖含有衝突標記，各列因此錯位。請先在原始碼中完成合併。</translation>
    </message>
    <message>
        <source>%1: this is a directory. Name a file.</source>
        <translation>%1：這是資料夾。請指定檔案。</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2.</source>
        <translation>%1：無法寫入：%2。</translation>
    </message>
    <message>
        <source>Give the whole path of the program, starting with /.</source>
        <translation>請輸入程式的完整路徑，以 / 開頭。</translation>
    </message>
    <message>
        <source>%1: this is not a program that can be run. Choose another.</source>
        <translation>%1：這不是可執行的程式。請選擇其他程式。</translation>
    </message>
    <message>
        <source>One version is not lines of UTF-8, so the two cannot be merged. Convert it first.</source>
        <translation>其中一個版本不是 UTF-8 文字行，因此無法合併。請先轉換。</translation>
    </message>
    <message>
        <source>Name a folder for the world.</source>
        <translation>請指定世界的資料夾。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another folder, or open this one.</source>
        <translation>%1 已存在。請選擇其他資料夾，或開啟這一個。</translation>
    </message>
    <message>
        <source>%1: this folder cannot be created. Choose another.</source>
        <translation>%1：無法建立此資料夾。請選擇其他資料夾。</translation>
    </message>
    <message>
        <source>%1: this is neither a game’s file (such as %2) nor a map (.txt). Name one of those, or a folder.</source>
        <translation>%1：這不是遊戲的檔案（例如 %2），也不是地圖（.txt）。請指定其中一種，或指定資料夾。</translation>
    </message>
    <message>
        <source>%1: another program deleted or moved this file after it was read.</source>
        <translation>%1：此檔案讀取後已被其他程式刪除或移動。</translation>
    </message>
    <message>
        <source>%1: the world’s folder has been moved or deleted.</source>
        <translation>%1：世界的資料夾已被移動或刪除。</translation>
    </message>
    <message>
        <source>%1: to keep its links and owner, this file must be written in place, and that is not safe without a journal. %2</source>
        <translation>%1：為了保留連結與擁有者，必須就地寫入此檔案，但沒有寫入日誌時這樣做並不安全。%2</translation>
    </message>
    <message>
        <source>%1: this folder cannot be made.</source>
        <translation>%1：無法建立此資料夾。</translation>
    </message>
    <message>
        <source>%1 still holds something, so it was left.</source>
        <translation>%1 裡還有東西，因此予以保留。</translation>
    </message>
    <message>
        <source>%1: cannot be deleted: %2.</source>
        <translation>%1：無法刪除：%2。</translation>
    </message>
    <message>
        <source>%1: this folder could not be flushed, so a power cut could still undo the save.</source>
        <translation>%1：無法將此資料夾同步到磁碟，若斷電，這次儲存仍可能失效。</translation>
    </message>
    <message>
        <source>The character %1 stands for a byte that is not UTF-8, and writing it would lose that byte. Convert the file first, from Problems, or move the text in the source.</source>
        <translation>字元 %1 代表一個不是 UTF-8 的位元組，寫入它會遺失該位元組。請先從「問題」轉換檔案，或在原始碼中移動文字。</translation>
    </message>
    <message>
        <source>A Ref cannot be empty, as nothing could then name this record.</source>
        <translation>Ref 不能留空，否則就無法指稱此記錄。</translation>
    </message>
    <message>
        <source>This world has no zones to run.</source>
        <translation>此世界沒有可執行的區域。</translation>
    </message>
    <message>
        <source>%1 is disabled. It is enabled for this run only.</source>
        <translation>%1 已停用，僅在這次執行時啟用。</translation>
    </message>
    <message>
        <source>The server did not take the address that it was given, so it was stopped.</source>
        <translation>伺服器未採用指定的位址，因此已將它停止。</translation>
    </message>
    <message>
        <source>The server loaded no room to start in, so nobody can log in. See Problems.</source>
        <translation>伺服器未載入任何起點房間，因此沒有人能登入。請查看「問題」。</translation>
    </message>
    <message>
        <source>$ACTION picks another action, and there is no other to pick.</source>
        <translation>$ACTION 會挑選另一個動作，但沒有其他動作可挑。</translation>
    </message>
    <message>
        <source>To show text, start with $ACT.</source>
        <translation>若要顯示文字，請以 $ACT 開頭。</translation>
    </message>
    <message>
        <source>This location does %1, which needs a room to stand in.</source>
        <translation>此地點會執行 %1，但這必須身在房間中才能執行。</translation>
    </message>
    <message>
        <source>Move the action to a narrative in the room.</source>
        <translation>請將動作移到房間內的佈景上。</translation>
    </message>
    <message>
        <source>This action does %1, which works only for players.</source>
        <translation>此動作會執行 %1，但這只適用於玩家。</translation>
    </message>
    <message>
        <source>Use GET and DROP, or tell of it with $ACT.</source>
        <translation>請使用 GET 與 DROP，或以 $ACT 敘述。</translation>
    </message>
    <message>
        <source>“%1” names a listener who may be there, and has nothing to say.</source>
        <translation>「%1」指定了可能在場的聽者，卻沒有內容可說。</translation>
    </message>
    <message>
        <source>Add the words, without a colon.</source>
        <translation>請加上文字，且不要包含冒號。</translation>
    </message>
    <message>
        <source>Nobody can type so long a line, so nobody can make an account.</source>
        <translation>沒有人能輸入這麼長的一行，因此沒有人能建立帳號。</translation>
    </message>
    <message>
        <source>Everyone is dropped on entering the world.</source>
        <translation>所有人一進入世界就會被斷線。</translation>
    </message>
    <message>
        <source>Everyone is turned away.</source>
        <translation>所有人都會被拒絕連線。</translation>
    </message>
    <message>
        <source>With a Quota.Window, the server will crash.</source>
        <translation>設有 Quota.Window 時，伺服器會當機。</translation>
    </message>
    <message>
        <source>The server will crash as it loads.</source>
        <translation>伺服器載入時會當機。</translation>
    </message>
    <message>
        <source>Every room is too crowded to see.</source>
        <translation>每個房間都會擁擠到看不清。</translation>
    </message>
    <message>
        <source>The server will crash when someone makes an account.</source>
        <translation>有人建立帳號時，伺服器會當機。</translation>
    </message>
    <message>
        <source>Everyone is dropped at the first prompt.</source>
        <translation>所有人都會在第一個提示出現時被斷線。</translation>
    </message>
    <message>
        <source>Move the remark to its own line</source>
        <translation>將備註移到獨立的一行</translation>
    </message>
    <message>
        <source>%1 cannot work as %2.</source>
        <translation>%1 設為 %2 時無法運作。</translation>
    </message>
    <message>
        <source>Remove the line to use the default.</source>
        <translation>移除此行即可使用預設值。</translation>
    </message>
    <message>
        <source>With no host, the server listens on every interface. Write 0.0.0.0 if that is meant, or 127.0.0.1 for this computer only.</source>
        <translation>未指定主機時，伺服器會監聽所有網路介面。若是刻意如此，請寫 0.0.0.0；若只供這台電腦連線，請寫 127.0.0.1。</translation>
    </message>
    <message>
        <source>“%1” is no address, so the server listens on every interface, at a random port. Write an IP address or a host name alone.</source>
        <translation>「%1」不是位址，伺服器會以隨機連接埠監聽所有網路介面。請只寫 IP 位址或主機名稱。</translation>
    </message>
    <message>
        <source>With no port, the server picks one at random. Write a number from 1 to 65535.</source>
        <translation>未指定連接埠時，伺服器會隨機挑選。請寫 1 到 65535 的數字。</translation>
    </message>
    <message>
        <source>Unless the system knows a service “%1”, the server listens on every interface, at a random port. Write a number from 1 to 65535.</source>
        <translation>除非系統認得服務「%1」，否則伺服器會以隨機連接埠監聽所有網路介面。請寫 1 到 65535 的數字。</translation>
    </message>
    <message>
        <source>“%1” is no port, so the server listens on every interface, at a random port. Write a number from 1 to 65535, alone.</source>
        <translation>「%1」不是連接埠，伺服器會以隨機連接埠監聽所有網路介面。請只寫 1 到 65535 的數字。</translation>
    </message>
    <message>
        <source>A blank line starts the greeting, so the server ignores the settings below it, and shows them to players. Keep the settings together, above it.</source>
        <translation>歡迎詞從空行開始，伺服器會忽略下方的設定，並將它們顯示給玩家。請將設定集中放在空行上方。</translation>
    </message>
    <message>
        <source>There is no players folder beside this file, so the server says that it saves characters, and loses them. Create the folder.</source>
        <translation>此檔案旁沒有 players 資料夾，伺服器會聲稱已儲存角色，實際上卻會遺失。請建立該資料夾。</translation>
    </message>
    <message>
        <source>“%1” is no direction.</source>
        <translation>「%1」不是方向。</translation>
    </message>
    <message>
        <source>Name one of the room’s exits.</source>
        <translation>請指定房間的其中一個出口。</translation>
    </message>
    <message>
        <source>This door is inside %1, which is not a room.</source>
        <translation>這扇門位於 %1 內，但那不是房間。</translation>
    </message>
    <message>
        <source>Move it into a room.</source>
        <translation>請將它移入房間。</translation>
    </message>
    <message>
        <source>%1 is also placed like an item, and that copy has no exits for this door.</source>
        <translation>%1 也被當成物品放置，而該副本沒有可供這扇門使用的出口。</translation>
    </message>
    <message>
        <source>Take the room out of what holds it.</source>
        <translation>請將房間從容納它的東西中移出。</translation>
    </message>
    <message>
        <source>%1 has no working exit %2 for this door.</source>
        <translation>%1 沒有可供這扇門使用的出口 %2。</translation>
    </message>
    <message>
        <source>Make that exit, or name another.</source>
        <translation>請建立該出口，或另行指定。</translation>
    </message>
    <message>
        <source>A door is set up once from each side, and the second time %1 loses its equipment.</source>
        <translation>門會從兩側各設置一次，而第二次時 %1 會失去裝備。</translation>
    </message>
    <message>
        <source>Keep whatever holds, wears or wields things out of doors.</source>
        <translation>請勿將手持、穿戴或揮舞物件的東西放進門裡。</translation>
    </message>
    <message>
        <source>It then opens or shuts where its exit is missing.</source>
        <translation>之後它會在沒有對應出口的地方開啟或關閉。</translation>
    </message>
    <message>
        <source>Players can pick this door up.</source>
        <translation>玩家可以撿起這扇門。</translation>
    </message>
    <message>
        <source>Make it a Narrative.</source>
        <translation>請加上 Narrative，使它成為佈景。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>This door can walk away.</source>
        <translation>這扇門可能會自行走開。</translation>
    </message>
    <message>
        <source>Take the directions out of its OnAction.</source>
        <translation>請從它的 OnAction 移除方向。</translation>
    </message>
    <message>
        <source>This door can be destroyed, and may be put back on its far side.</source>
        <translation>這扇門可能被摧毀，並可能被放回另一側。</translation>
    </message>
    <message>
        <source>Take away its Health, and any action that attacks.</source>
        <translation>請移除它的 Health，以及所有會攻擊的動作。</translation>
    </message>
    <message>
        <source>This door is shut, and players have no word for it, so they cannot open it. Give it a noun in Aliases.</source>
        <translation>這扇門關著，而玩家沒有字詞可指稱它，因此無法開啟。請在 Aliases 為它加上名詞。</translation>
    </message>
    <message>
        <source>Nothing leads back here from %1, which lies %2. Add an exit there, unless it is meant to be one way.</source>
        <translation>從位於 %2 方向的 %1 沒有路回到這裡。除非刻意設為單向，否則請在那裡新增出口。</translation>
    </message>
    <message>
        <source>This room starts hurt, and heals until it is at its MAXIMUM.</source>
        <translation>此房間一開始就受了傷，並會持續恢復到 MAXIMUM。</translation>
    </message>
    <message>
        <source>A room has no use for Health: remove it.</source>
        <translation>房間用不到 Health：請移除。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Players can carry off a copy of this location, which the game cannot save.</source>
        <translation>玩家可以帶走此地點的副本，而遊戲無法儲存它。</translation>
    </message>
    <message>
        <source>Remove its Exits, or take it out of what holds it.</source>
        <translation>請移除它的 Exits，或將它從容納它的東西中移出。</translation>
    </message>
    <message>
        <source>An alias starts with a colon.</source>
        <translation>有別名以冒號開頭。</translation>
    </message>
    <message>
        <source>Write +ADJECTIVE:NOUN as one word, or drop the colon.</source>
        <translation>請將 +ADJECTIVE:NOUN 連寫成一個字，或移除冒號。</translation>
    </message>
    <message>
        <source>This JITTER is negative.</source>
        <translation>此 JITTER 是負數。</translation>
    </message>
    <message>
        <source>Make it zero or more.</source>
        <translation>請設為零或以上。</translation>
    </message>
    <message>
        <source>%1 ends up inside itself.</source>
        <translation>%1 最後會位於自己裡面。</translation>
    </message>
    <message>
        <source>Break the circle.</source>
        <translation>請解除循環。</translation>
    </message>
    <message>
        <source>%1 needs a listener and something to say, so nothing happens. Add the words.</source>
        <translation>%1 需要聽者與要說的內容，因此不會有任何效果。請加上文字。</translation>
    </message>
    <message>
        <source>A player who is alone in the room never hears a scripted SAY. $ACT is always heard.</source>
        <translation>獨自在房間裡的玩家永遠聽不到腳本中的 SAY。$ACT 則一定聽得到。</translation>
    </message>
    <message>
        <source>The game does not know “%1”, and prints he, she or it. Use .they, .them, .their or .themself, in lower case.</source>
        <translation>遊戲不認得「%1」，會顯示 he、she 或 it。請使用小寫的 .they、.them、.their 或 .themself。</translation>
    </message>
    <message>
        <source>Make it wait for its contents</source>
        <translation>讓它等待其內容物</translation>
    </message>
    <message>
        <source>Give %1 SPAWN</source>
        <translation>為 %1 加上 SPAWN</translation>
    </message>
    <message>
        <source>It does not carry %1.</source>
        <translation>它沒有攜帶 %1。</translation>
    </message>
    <message>
        <source>Put %1 in its Inventory, in play.</source>
        <translation>請將 %1 以已登場的狀態放入它的 Inventory。</translation>
    </message>
    <message>
        <source>A SPAWN copy of this takes the only %1, and the original returns without it.</source>
        <translation>它的 SPAWN 副本會帶走唯一的 %1，本體再出現時就少了該物件。</translation>
    </message>
    <message>
        <source>Give its equipment SPAWN too.</source>
        <translation>請也為它的裝備加上 SPAWN。</translation>
    </message>
    <message>
        <source>This is copied along with its holder, and that copy cannot find its own %1 when it resets.</source>
        <translation>它會隨持有者一起複製，而該副本重設時找不到自己的 %1。</translation>
    </message>
    <message>
        <source>Take SPAWN off the holder, or move this out of it.</source>
        <translation>請移除持有者的 SPAWN，或將它移出持有者。</translation>
    </message>
    <message>
        <source>Its actions can drop %1, and it may then return without it, even with WAIT.</source>
        <translation>它的動作可能丟下 %1，之後再出現時就可能少了該物件，即使有 WAIT 也一樣。</translation>
    </message>
    <message>
        <source>Take the DROP out of its OnAction.</source>
        <translation>請從它的 OnAction 移除 DROP。</translation>
    </message>
    <message>
        <source>With no Body this is a container, so players can take %1 out, and it may then return without it.</source>
        <translation>沒有 Body 時它是容器，玩家可以取出 %1，之後它再出現時就可能少了該物件。</translation>
    </message>
    <message>
        <source>Add a Body.</source>
        <translation>請新增 Body。</translation>
    </message>
    <message>
        <source>This returns after it is gone, but %1 does not, so it returns without its equipment.</source>
        <translation>它消失後會再出現，但 %1 不會，因此它再出現時會少了裝備。</translation>
    </message>
    <message>
        <source>Give %1 a Reset, and add WAIT to this one’s.</source>
        <translation>請為 %1 加上 Reset，並在此記錄的 Reset 加上 WAIT。</translation>
    </message>
    <message>
        <source>This can return before its equipment %1 does.</source>
        <translation>它可能比它的裝備 %1 更早再出現。</translation>
    </message>
    <message>
        <source>Add WAIT to its Reset.</source>
        <translation>請在它的 Reset 加上 WAIT。</translation>
    </message>
    <message>
        <source>Each SPAWN copy of this takes the only %1. If a copy is junked while %1 is out of play, the original is spoilt for the next player who takes it.</source>
        <translation>它的每個 SPAWN 副本都會帶走唯一的 %1。若副本在 %1 未登場時被銷毀，下一位玩家拿取時，本體就已損壞。</translation>
    </message>
    <message>
        <source>Give %1 SPAWN too, or take SPAWN off this.</source>
        <translation>請也為 %1 加上 SPAWN，或移除此記錄的 SPAWN。</translation>
    </message>
    <message>
        <source>This waits for %1, which does not return, so once gone it stays away. Give %1 a Reset.</source>
        <translation>它會等待 %1，但後者不會再出現，因此它一旦消失就不會回來。請為 %1 加上 Reset。</translation>
    </message>
    <message>
        <source>Give %1 a Reset</source>
        <translation>為 %1 加上 Reset</translation>
    </message>
    <message>
        <source>The game never frees the body parts that equipment takes, so when this returns it has no %1 left, and only carries its things. Give its Body some to spare for each life.</source>
        <translation>遊戲從不釋出裝備占用的身體部位，因此它再出現時已沒有 %1 可用，只能攜帶它的物件。請在它的 Body 為每條命多準備一些部位。</translation>
    </message>
    <message>
        <source>Add parts for %1 lives</source>
        <translation>新增足夠 %1 條命使用的部位</translation>
    </message>
    <message>
        <source>There is a door on that exit.</source>
        <translation>該出口上有門。</translation>
    </message>
    <message>
        <source>The Ref of %1 is not in upper case, so the game makes no exit.</source>
        <translation>%1 的 Ref 不是全大寫，遊戲不會建立出口。</translation>
    </message>
    <message>
        <source>The server would crash once this zone is enabled.</source>
        <translation>此區域一旦啟用，伺服器就會當機。</translation>
    </message>
    <message>
        <source>The server will crash when that happens.</source>
        <translation>發生這種情況時，伺服器會當機。</translation>
    </message>
    <message>
        <source>The server will crash, or throw a player out.</source>
        <translation>伺服器會當機或踢出玩家。</translation>
    </message>
    <message>
        <source>What the playtest answers to this verb. Dice in braces, such as {2d6}, are rolled. The game ignores it.</source>
        <translation>試玩時對此動詞的回應。大括號中的骰子（如 {2d6}）會實際擲出。遊戲會忽略此項。</translation>
    </message>
    <message>
        <source>Nearly a mobile: its Health still needs %1.</source>
        <translation>還差一點才是生物：它的 Health 還需要 %1。</translation>
    </message>
    <message>
        <source>The address to listen on. 127.0.0.1 admits only this computer, and 0.0.0.0 admits everyone.</source>
        <translation>要監聽的位址。127.0.0.1 只允許這台電腦連線，0.0.0.0 則允許所有人。</translation>
    </message>
    <message>
        <source>The port that players connect to.</source>
        <translation>玩家連線所用的連接埠。</translation>
    </message>
    <message>
        <source>How long a player may type nothing before being dropped.</source>
        <translation>玩家多久沒有輸入就會被斷線。</translation>
    </message>
    <message>
        <source>How many may be connected at once.</source>
        <translation>最多可同時連線的人數。</translation>
    </message>
    <message>
        <source>Writes players’ addresses to the log.</source>
        <translation>將玩家的位址寫入日誌。</translation>
    </message>
    <message>
        <source>How many connections one address may make within Quota.Window, up to 63. 0 sets no limit.</source>
        <translation>單一位址在 Quota.Window 內可建立的連線數，最多 63。0 表示不限制。</translation>
    </message>
    <message>
        <source>The time over which Quota.Slots counts. 0s sets no limit.</source>
        <translation>Quota.Slots 計數的時間範圍。0s 表示不限制。</translation>
    </message>
    <message>
        <source>How often statistics are logged. 0s turns them off.</source>
        <translation>多久將統計資料寫入日誌一次。0s 表示關閉。</translation>
    </message>
    <message>
        <source>Frees unused memory first, for exact statistics.</source>
        <translation>先釋放未使用的記憶體，使統計資料精確。</translation>
    </message>
    <message>
        <source>With this many players in it, a room is too crowded to see.</source>
        <translation>房間內的玩家達到此人數時，就會擁擠到看不清。</translation>
    </message>
    <message>
        <source>The fewest characters in a new account’s ID.</source>
        <translation>新帳號 ID 的最少字元數。</translation>
    </message>
    <message>
        <source>The fewest characters in a new password.</source>
        <translation>新密碼的最少字元數。</translation>
    </message>
    <message>
        <source>How many random bytes are hashed with each password.</source>
        <translation>與每個密碼一起雜湊的隨機位元組數。</translation>
    </message>
    <message>
        <source>How long each question of the login waits for its answer.</source>
        <translation>登入時每個問題等待回答的時間。</translation>
    </message>
    <message>
        <source>Adds microseconds and source lines to the log.</source>
        <translation>在日誌中加入微秒與原始碼行號。</translation>
    </message>
    <message>
        <source>A fault in one player’s command ends the whole server.</source>
        <translation>任一玩家的指令發生錯誤，就會結束整個伺服器。</translation>
    </message>
    <message>
        <source>Logs every timer, such as resets and actions.</source>
        <translation>將每個計時器（例如重設與動作）寫入日誌。</translation>
    </message>
    <message>
        <source>Logs every thing that is made or freed.</source>
        <translation>將每個物件的建立與釋放寫入日誌。</translation>
    </message>
    <message>
        <source>Logs how the quota treats each connection.</source>
        <translation>將配額對每個連線的處理方式寫入日誌。</translation>
    </message>
    <message>
        <source>The greeting that players read before they log in. Tags such as [GREEN] and [RESET] colour it.</source>
        <translation>玩家登入前讀到的歡迎詞。可用 [GREEN] 與 [RESET] 等標籤上色。</translation>
    </message>
    <message>
        <source>Commands to pick from at random. $ACT prints its name, then your text. Use it for speech too: a lone player never hears SAY.</source>
        <translation>供隨機挑選的指令。$ACT 會先顯示它的名稱，再顯示您的文字。說話也請用它：獨處的玩家永遠聽不到 SAY。</translation>
    </message>
    <message>
        <source>Give a time in h, m and s, as in 30s, 5m or 1h30m.</source>
        <translation>請以 h、m、s 表示時間，例如 30s、5m 或 1h30m。</translation>
    </message>
    <message>
        <source>Give a whole number, in digits alone.</source>
        <translation>請輸入整數，且只含數字。</translation>
    </message>
    <message>
        <source>Give a port from 1 to 65535.</source>
        <translation>請輸入 1 到 65535 的連接埠。</translation>
    </message>
    <message>
        <source>Give an IP address, such as 127.0.0.1. With one that it cannot find, the server admits everyone.</source>
        <translation>請輸入 IP 位址，例如 127.0.0.1。若伺服器找不到該位址，就會允許所有人連線。</translation>
    </message>
    <message>
        <source>The name must still end in %1.</source>
        <translation>名稱仍須以 %1 結尾。</translation>
    </message>
    <message>
        <source>Under that name, %1 would be another kind of file.</source>
        <translation>改用該名稱後，%1 會變成另一種檔案。</translation>
    </message>
    <message>
        <source>Give a name, without a folder or a leading dot.</source>
        <translation>請輸入名稱，不可包含資料夾或以點開頭。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 已存在。請改用其他名稱。</translation>
    </message>
    <message>
        <source>Worldjar cannot make this change in this kind of file. Make it in the source.</source>
        <translation>Worldjar 無法在這種檔案中進行此變更。請在原始碼中修改。</translation>
    </message>
    <message>
        <source>The way back leads to %1 already. Remove that exit first.</source>
        <translation>回程方向已通往 %1。請先移除該出口。</translation>
    </message>
    <message>
        <source>This file is saved as UTF-16, which neither Worldjar nor the game reads. Convert it to UTF-8.</source>
        <translation>此檔案以 UTF-16 儲存，Worldjar 與遊戲都無法讀取。請轉換為 UTF-8。</translation>
    </message>
    <message>
        <source>This file holds conflict markers from an unfinished merge, which the game takes for content. Keep one side of each conflict, and delete the marker lines.</source>
        <translation>此檔案含有未完成的合併所留下的衝突標記，遊戲會把它們當成內容。請在每個衝突中保留一邊，並刪除標記行。</translation>
    </message>
    <message>
        <source>Number or bit</source>
        <translation>號碼或位元</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>As the files suggest: %1</source>
        <translation>依檔案判斷：%1</translation>
    </message>
    <message>
        <source>Select a room first, or a mobile or a container that loads somewhere.</source>
        <translation>請先選取房間，或會在某處載入的生物或容器。</translation>
    </message>
    <message>
        <source>Load what here?</source>
        <translation>要在這裡載入什麼？</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>載入</translation>
    </message>
    <message>
        <source>Load a Mobile or Object H&amp;ere…</source>
        <translation>在此載入生物或物品(&amp;E)…</translation>
    </message>
    <message>
        <source>Diale&amp;ct…</source>
        <translation>方言(&amp;C)…</translation>
    </message>
    <message>
        <source>Renumber…</source>
        <translation>重新編號…</translation>
    </message>
    <message>
        <source>Resets</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Reset commands</source>
        <translation>重設指令</translation>
    </message>
    <message>
        <source>Add a Command…</source>
        <translation>新增指令…</translation>
    </message>
    <message>
        <source>Run Earlier</source>
        <translation>提前執行</translation>
    </message>
    <message>
        <source>Run Later</source>
        <translation>延後執行</translation>
    </message>
    <message>
        <source>does not load at first</source>
        <translation>一開始不會載入</translation>
    </message>
    <message>
        <source>Load a mobile in a room</source>
        <translation>在房間載入生物</translation>
    </message>
    <message>
        <source>Load an object in a room</source>
        <translation>在房間載入物品</translation>
    </message>
    <message>
        <source>Give an object to the last mobile</source>
        <translation>把物品交給上一個生物</translation>
    </message>
    <message>
        <source>Equip the last mobile</source>
        <translation>為上一個生物穿上裝備</translation>
    </message>
    <message>
        <source>Put an object into a container</source>
        <translation>把物品放進容器</translation>
    </message>
    <message>
        <source>Set a door</source>
        <translation>設定門的狀態</translation>
    </message>
    <message>
        <source>Remove an object from a room</source>
        <translation>從房間移除物品</translation>
    </message>
    <message>
        <source>Attach a trigger</source>
        <translation>附加觸發器</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>設定變數</translation>
    </message>
    <message>
        <source>Add Command</source>
        <translation>新增指令</translation>
    </message>
    <message>
        <source>Which command?</source>
        <translation>哪個指令？</translation>
    </message>
    <message>
        <source>Move Command</source>
        <translation>移動指令</translation>
    </message>
    <message>
        <source>Select a command on the Resets page first.</source>
        <translation>請先在「重設」頁面選取指令。</translation>
    </message>
    <message>
        <source>Vnums, or part of a name</source>
        <translation>vnum，或名稱的一部分</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>前往 %1</translation>
    </message>
    <message>
        <source>“%1” is not a direction. Give one such as north or up.</source>
        <translation>「%1」不是方向。請輸入 north 或 up 等方向。</translation>
    </message>
    <message>
        <source>Prints a record jar, a map, a cache or a CircleMUD world as JSON.</source>
        <translation>以 JSON 輸出記錄檔、地圖、快取或 CircleMUD 世界。</translation>
    </message>
    <message>
        <source>Makes a room that way, joined both ways, and prints its Ref.</source>
        <translation>在該方向建立雙向相連的房間，並輸出其 Ref。</translation>
    </message>
    <message>
        <source>Usage: worldjar-cli COMMAND ...
Reads and edits WolfMUD record jars, CircleMUD worlds and Dragon&apos;s Spine maps.

</source>
        <translation>用法：worldjar-cli COMMAND ...
讀取及編輯 WolfMUD 記錄檔、CircleMUD 世界與 Dragon&apos;s Spine 地圖。

</translation>
    </message>
    <message>
        <source>These name it, and will be changed or removed.</source>
        <translation>以下項目指向它，將會一併修改或移除。</translation>
    </message>
    <message>
        <source>Shop of %1</source>
        <translation>%1 的商店</translation>
    </message>
    <message>
        <source>The server takes room 0 for nowhere, so this exit cannot be used. Name another room, or write -1.</source>
        <translation>伺服器會把房間 0 當成沒有去處，因此無法使用此出口。請指定其他房間，或寫 -1。</translation>
    </message>
    <message>
        <source>tbaMUD stops at a diagonal exit, unless its etc/config has diagonal_dirs = 1.</source>
        <translation>除非 etc/config 中有 diagonal_dirs = 1，否則 tbaMUD 遇到斜向出口就會停止。</translation>
    </message>
    <message>
        <source>There is no exit that way. Dig or connect one first.</source>
        <translation>那個方向沒有出口。請先挖掘或連接一個。</translation>
    </message>
    <message>
        <source>This exit has a door already. The room’s form has its key and its state.</source>
        <translation>此出口已經有門。它的鑰匙與狀態在房間的表單中。</translation>
    </message>
    <message>
        <source>This record has no field “%1”. It has: %2.</source>
        <translation>此記錄沒有欄位「%1」。它有：%2。</translation>
    </message>
    <message>
        <source>%1 has several values. Set one of them, such as %2.</source>
        <translation>%1 有多個值。請設定其中一個，例如 %2。</translation>
    </message>
    <message>
        <source>“%1” is not a vnum. Give numbers from 0 to %2.</source>
        <translation>「%1」不是 vnum。請輸入 0 到 %2 的數字。</translation>
    </message>
    <message>
        <source>The server keeps at most %1 of these.</source>
        <translation>伺服器最多只保留 %1 個。</translation>
    </message>
    <message>
        <source>Every such record has this field, so it cannot be removed.</source>
        <translation>這類記錄都有此欄位，因此無法移除。</translation>
    </message>
    <message>
        <source>Extra description</source>
        <translation>額外描述</translation>
    </message>
    <message>
        <source>Effect when worn</source>
        <translation>穿戴時的效果</translation>
    </message>
    <message>
        <source>Type that it buys</source>
        <translation>收購的類型</translation>
    </message>
    <message>
        <source>Exit or view: %1</source>
        <translation>出口或景象：%1</translation>
    </message>
    <message>
        <source>This record can have no field “%1”. Choose one from the list.</source>
        <translation>此記錄不能有欄位「%1」。請從清單中選擇。</translation>
    </message>
    <message>
        <source>Every vnum from %1 to %2 is in use. Widen the zone’s range, or go on in a new zone.</source>
        <translation>%1 到 %2 的 vnum 都已使用。請擴大區域的範圍，或在新區域中繼續。</translation>
    </message>
    <message>
        <source>Open a zone of a whole world first, as this record belongs in another file.</source>
        <translation>此記錄屬於另一個檔案，請先開啟完整世界中的區域。</translation>
    </message>
    <message>
        <source>Mend the errors in %1 first.</source>
        <translation>請先修正 %1 中的錯誤。</translation>
    </message>
    <message>
        <source>Only a mobile or an object can be loaded.</source>
        <translation>只有生物或物品可以載入。</translation>
    </message>
    <message>
        <source>This cannot be duplicated.</source>
        <translation>此項目無法複製。</translation>
    </message>
    <message>
        <source>A zone needs its header. Delete the whole zone in the World panel.</source>
        <translation>區域需要標頭。請在「世界」面板中刪除整個區域。</translation>
    </message>
    <message>
        <source>Only a room, a mobile, an object, a shop, a trigger or a quest can be renumbered.</source>
        <translation>只有房間、生物、物品、商店、觸發器或任務可以重新編號。</translation>
    </message>
    <message>
        <source>That vnum belongs to %1 already.</source>
        <translation>該 vnum 已屬於 %1。</translation>
    </message>
    <message>
        <source>No zone’s range has the vnum %1. Choose another, or make a zone for it.</source>
        <translation>沒有任何區域的範圍包含 vnum %1。請改用其他 vnum，或為它建立區域。</translation>
    </message>
    <message>
        <source>The server takes vnum 0 for none in an exit or a key. Choose another.</source>
        <translation>在出口或鑰匙中，伺服器會把 vnum 0 當成「無」。請改用其他 vnum。</translation>
    </message>
    <message>
        <source>Give a number whose hundred vnums no other zone has, such as %1.</source>
        <translation>請輸入一個號碼，其一百個 vnum 都未被其他區域占用，例如 %1。</translation>
    </message>
    <message>
        <source>This room belongs to no zone, so nothing can load in it.</source>
        <translation>此房間不屬於任何區域，因此無法在其中載入任何東西。</translation>
    </message>
    <message>
        <source>tbaMUD has no such command, and stops. Its commands are M, O, G, E, P, D, R, T and V.</source>
        <translation>tbaMUD 沒有這個指令，會因此停止。它的指令有 M、O、G、E、P、D、R、T 與 V。</translation>
    </message>
    <message>
        <source>A mobile can be only in a room.</source>
        <translation>生物只能位於房間內。</translation>
    </message>
    <message>
        <source>An object can go into a room, or to a mobile or a container that loads somewhere.</source>
        <translation>物品可以放進房間，或交給會在某處載入的生物或容器。</translation>
    </message>
    <message>
        <source>A container cannot go inside itself.</source>
        <translation>容器不能放進自己裡面。</translation>
    </message>
    <message>
        <source>A ~ there would end the text early, and the server would misread what follows. Leave it out.</source>
        <translation>該處的 ~ 會使文字提早結束，伺服器會誤讀後面的內容。請省略它。</translation>
    </message>
    <message>
        <source>The server breaks a line after %1 bytes, even inside a word. Make it shorter.</source>
        <translation>伺服器會在 %1 個位元組後斷行，即使在單字中間也一樣。請縮短。</translation>
    </message>
    <message>
        <source>The server would misread the control character in this text. Leave it out.</source>
        <translation>伺服器會誤讀這段文字中的控制字元。請省略它。</translation>
    </message>
    <message>
        <source>%1 must be one line, which does not start with *.</source>
        <translation>%1 必須只有一行，且不以 * 開頭。</translation>
    </message>
    <message>
        <source>%1 must be one word.</source>
        <translation>%1 必須是一個單字。</translation>
    </message>
    <message>
        <source>%1 must be a whole number.</source>
        <translation>%1 必須是整數。</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Give a number, or one of: %3.</source>
        <translation>%1 沒有「%2」。請輸入數字，或下列其中之一：%3。</translation>
    </message>
    <message>
        <source>%1 must be a number such as 1.25.</source>
        <translation>%1 必須是 1.25 之類的數字。</translation>
    </message>
    <message>
        <source>The server takes only one kind of dice and a bonus, such as 2d6+3 or 2d6-1.</source>
        <translation>伺服器只接受一種骰子與一個加值，例如 2d6+3 或 2d6-1。</translation>
    </message>
    <message>
        <source>This record’s line has no place for one of those flags.</source>
        <translation>此記錄的這一行容納不了其中一個旗標。</translation>
    </message>
    <message>
        <source>%1 must stay between %2 and %3. The server would turn %4 into another value.</source>
        <translation>%1 必須介於 %2 到 %3。伺服器會把 %4 變成另一個值。</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>The server drops this message. It may have one %s, then one %d if it is about a sale, and no other %.</source>
        <translation>伺服器會捨棄此訊息。它可以有一個 %s，若與成交有關，後面可再有一個 %d，此外不能有其他 %。</translation>
    </message>
    <message>
        <source>Vnum</source>
        <translation>Vnum</translation>
    </message>
    <message>
        <source>More on a line</source>
        <translation>行內其餘內容</translation>
    </message>
    <message>
        <source>tbaMUD has no meaning for this. It is kept as written.</source>
        <translation>這對 tbaMUD 沒有意義，會照原樣保留。</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>其他行</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>關鍵字</translation>
    </message>
    <message>
        <source>The words that players type for it, with spaces between.</source>
        <translation>玩家用來指稱它的字詞，以空格分隔。</translation>
    </message>
    <message>
        <source>As it reads in a sentence, such as “a brass lamp”.</source>
        <translation>它在句子中的寫法，例如「a brass lamp」。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>It is wrapped for you. @r starts red, @g green and so on, and @n ends a colour.</source>
        <translation>文字會自動換行。@r 開始紅色，@g 開始綠色，依此類推；@n 則結束顏色。</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>狀態效果</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>觸發器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>The server loads the files of an index in this order.</source>
        <translation>伺服器會依此順序載入索引中的檔案。</translation>
    </message>
    <message>
        <source>Builders</source>
        <translation>建造者</translation>
    </message>
    <message>
        <source>First vnum</source>
        <translation>起始 vnum</translation>
    </message>
    <message>
        <source>Last vnum</source>
        <translation>結束 vnum</translation>
    </message>
    <message>
        <source>Lifespan</source>
        <translation>週期</translation>
    </message>
    <message>
        <source>Minutes between resets.</source>
        <translation>兩次重設之間的分鐘數。</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>旗標</translation>
    </message>
    <message>
        <source>Lowest level</source>
        <translation>最低等級</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>最高等級</translation>
    </message>
    <message>
        <source>Chained</source>
        <translation>串連</translation>
    </message>
    <message>
        <source>A chained command runs only if the one before it succeeded.</source>
        <translation>串連的指令只在前一個指令成功時才會執行。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>It loads only while the whole world holds fewer copies than this.</source>
        <translation>只有整個世界中的副本少於此數時才會載入。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>裝備部位</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>At each reset</source>
        <translation>每次重設時</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>屬於</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>觸發器</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>View</source>
        <translation>景象</translation>
    </message>
    <message>
        <source>What players read when they look that way.</source>
        <translation>玩家朝該方向查看時讀到的文字。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>門</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鑰匙</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>通往</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>在房間中</translation>
    </message>
    <message>
        <source>The sentence that players read where it is.</source>
        <translation>玩家在它所在之處讀到的句子。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>陣營</translation>
    </message>
    <message>
        <source>From -1000, evil, to 1000, good.</source>
        <translation>從 -1000（邪惡）到 1000（善良）。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>THAC0</source>
        <translation>THAC0</translation>
    </message>
    <message>
        <source>The roll of a d20 that it needs to hit armour class 0.</source>
        <translation>它要命中護甲等級 0 所需的 d20 點數。</translation>
    </message>
    <message>
        <source>Armour class</source>
        <translation>護甲等級</translation>
    </message>
    <message>
        <source>From 10, bare, down to -10.</source>
        <translation>從 10（無護甲）到最低的 -10。</translation>
    </message>
    <message>
        <source>Hit points</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金幣</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>經驗值</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>姿勢</translation>
    </message>
    <message>
        <source>Usual position</source>
        <translation>平時姿勢</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Bare attack</source>
        <translation>徒手攻擊</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>力量</translation>
    </message>
    <message>
        <source>Strength over 18</source>
        <translation>超過 18 的力量</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>敏捷</translation>
    </message>
    <message>
        <source>Intelligence</source>
        <translation>智力</translation>
    </message>
    <message>
        <source>Wisdom</source>
        <translation>智慧</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>體質</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>魅力</translation>
    </message>
    <message>
        <source>Save: paralysis</source>
        <translation>豁免：麻痺</translation>
    </message>
    <message>
        <source>Save: rods</source>
        <translation>豁免：權杖</translation>
    </message>
    <message>
        <source>Save: petrifying</source>
        <translation>豁免：石化</translation>
    </message>
    <message>
        <source>Save: breath</source>
        <translation>豁免：吐息</translation>
    </message>
    <message>
        <source>Save: spells</source>
        <translation>豁免：法術</translation>
    </message>
    <message>
        <source>The sentence that players read where it lies.</source>
        <translation>玩家在它放置之處讀到的句子。</translation>
    </message>
    <message>
        <source>Action text</source>
        <translation>動作文字</translation>
    </message>
    <message>
        <source>What a note says, or what players read when it is used.</source>
        <translation>紙條上的內容，或使用它時玩家讀到的文字。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Worn on</source>
        <translation>穿戴於</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重量</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>價格</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>租金</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>計時器</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>作用於</translation>
    </message>
    <message>
        <source>By</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時數</translation>
    </message>
    <message>
        <source>How long it burns or fills. A light with -1 never goes out.</source>
        <translation>它能燃燒或充飢多久。設為 -1 的光源永不熄滅。</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>法術等級</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>法術</translation>
    </message>
    <message>
        <source>Second spell</source>
        <translation>第二個法術</translation>
    </message>
    <message>
        <source>Third spell</source>
        <translation>第三個法術</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>使用次數</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>面數</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>已占用</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>防護</translation>
    </message>
    <message>
        <source>Lid</source>
        <translation>蓋子</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>內容物</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>液體</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>有毒</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>錢幣</translation>
    </message>
    <message>
        <source>Sells</source>
        <translation>販售</translation>
    </message>
    <message>
        <source>These never run out, once a reset has given the keeper one of each.</source>
        <translation>只要重設指令給過店主每種各一件，這些就永遠賣不完。</translation>
    </message>
    <message>
        <source>Sells at</source>
        <translation>售價倍率</translation>
    </message>
    <message>
        <source>Times the object’s cost.</source>
        <translation>乘以物品的價格。</translation>
    </message>
    <message>
        <source>Buys at</source>
        <translation>收購倍率</translation>
    </message>
    <message>
        <source>It starts with %s, for the player. Only the last two may then have %d, for the price.</source>
        <translation>以代表玩家的 %s 開頭。只有最後兩則可以再接代表價格的 %d。</translation>
    </message>
    <message>
        <source>Not in stock</source>
        <translation>沒有存貨</translation>
    </message>
    <message>
        <source>Not carried</source>
        <translation>未攜帶</translation>
    </message>
    <message>
        <source>Not wanted</source>
        <translation>不收購</translation>
    </message>
    <message>
        <source>Keeper too poor</source>
        <translation>店主錢不夠</translation>
    </message>
    <message>
        <source>Player too poor</source>
        <translation>玩家錢不夠</translation>
    </message>
    <message>
        <source>On selling</source>
        <translation>售出時</translation>
    </message>
    <message>
        <source>On buying</source>
        <translation>收購時</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>脾氣</translation>
    </message>
    <message>
        <source>Keeper</source>
        <translation>店主</translation>
    </message>
    <message>
        <source>Refuses</source>
        <translation>拒絕對象</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>開店</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>打烊</translation>
    </message>
    <message>
        <source>Opens again</source>
        <translation>再次開店</translation>
    </message>
    <message>
        <source>Closes again</source>
        <translation>再次打烊</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>觸發事件</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數字</translation>
    </message>
    <message>
        <source>For most events, the chance in a hundred that it runs.</source>
        <translation>對多數事件而言，是它執行的百分比機率。</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>引數</translation>
    </message>
    <message>
        <source>The command or words that it waits for.</source>
        <translation>它所等待的指令或字詞。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>腳本</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>On accepting</source>
        <translation>接受時</translation>
    </message>
    <message>
        <source>On completing</source>
        <translation>完成時</translation>
    </message>
    <message>
        <source>On giving up</source>
        <translation>放棄時</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>委託人</translation>
    </message>
    <message>
        <source>Target object</source>
        <translation>目標物品</translation>
    </message>
    <message>
        <source>Target room</source>
        <translation>目標房間</translation>
    </message>
    <message>
        <source>Target mobile</source>
        <translation>目標生物</translation>
    </message>
    <message>
        <source>Previous quest</source>
        <translation>上一個任務</translation>
    </message>
    <message>
        <source>Next quest</source>
        <translation>下一個任務</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>點數</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>懲罰</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>時限</translation>
    </message>
    <message>
        <source>Return to</source>
        <translation>交還給</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>獎勵</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>區域 %1</translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation>觸發器 %1</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>房間 %1</translation>
    </message>
    <message>
        <source>mobile %1</source>
        <translation>生物 %1</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>物品 %1</translation>
    </message>
    <message>
        <source>shop %1</source>
        <translation>商店 %1</translation>
    </message>
    <message>
        <source>quest %1</source>
        <translation>任務 %1</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>額外描述</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Buys</source>
        <translation>收購</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>攜帶</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>位元 %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>The server needs a whole world. Open the game’s folder.</source>
        <translation>伺服器需要完整的世界。請開啟遊戲的資料夾。</translation>
    </message>
    <message>
        <source>%1 was not read, so it is not checked. Give it a name that ends in .%2.</source>
        <translation>%1 未被讀取，因此不會檢查。請改用以 .%2 結尾的名稱。</translation>
    </message>
    <message>
        <source>There is no file %1 of this kind, so the server stops. Check its name, and its letter case.</source>
        <translation>沒有名為 %1 的此類檔案，伺服器會停止。請檢查名稱及其大小寫。</translation>
    </message>
    <message>
        <source>%1 is not in this index, so the server never loads it.</source>
        <translation>%1 不在此索引中，伺服器永遠不會載入它。</translation>
    </message>
    <message>
        <source>List %1</source>
        <translation>列入 %1</translation>
    </message>
    <message>
        <source>The world has no file %1/index, so the server stops. It lists that folder’s files, and ends with $.</source>
        <translation>世界沒有 %1/index 檔案，伺服器會停止。它應列出該資料夾的檔案，並以 $ 結尾。</translation>
    </message>
    <message>
        <source>The %1 files must hold at least one record between them, or the server stops.</source>
        <translation>所有 %1 檔案合計至少要有一筆記錄，否則伺服器會停止。</translation>
    </message>
    <message>
        <source>The vnum of %1 is out of order, so the server cannot find some records near here. Vnums must rise, also from one file of the index to the next.</source>
        <translation>%1 的 vnum 順序不對，伺服器會找不到附近的某些記錄。vnum 必須遞增，索引中的前後檔案之間也一樣。</translation>
    </message>
    <message>
        <source>Sort this file</source>
        <translation>排序此檔案</translation>
    </message>
    <message>
        <source>There is another %1. Both load, but the server finds only one. Renumber one of them.</source>
        <translation>還有另一個%1。兩者都會載入，但伺服器只找得到一個。請將其中一個重新編號。</translation>
    </message>
    <message>
        <source>This range runs into that of zone %1, which starts at %2, and takes its rooms. Lower the last vnum.</source>
        <translation>此範圍與區域 %1 從 %2 開始的範圍重疊，會占走它的房間。請調低結束 vnum。</translation>
    </message>
    <message>
        <source>%1 is listed before %2, whose rooms belong to an earlier zone, so the server stops. List the files in order.</source>
        <translation>%1 列在 %2 之前，但後者的房間屬於較前面的區域，伺服器會停止。請依序列出檔案。</translation>
    </message>
    <message>
        <source>Room %1 comes after a room of a later zone, so the server stops. Rooms must be in order.</source>
        <translation>房間 %1 排在較後面區域的房間之後，伺服器會停止。房間必須依序排列。</translation>
    </message>
    <message>
        <source>Room %1 is outside the range of its zone, so the server stops. Renumber it, or widen the range.</source>
        <translation>房間 %1 超出所屬區域的範圍，伺服器會停止。請將它重新編號，或擴大範圍。</translation>
    </message>
    <message>
        <source>Players start in room %1, and the server stops if it cannot find that.</source>
        <translation>玩家從房間 %1 開始，伺服器找不到它就會停止。</translation>
    </message>
    <message>
        <source>Immortal or frozen players start in room %1. The server cannot find it, and logs an error.</source>
        <translation>天神或遭凍結的玩家從房間 %1 開始。伺服器找不到它，會在日誌中記下錯誤。</translation>
    </message>
    <message>
        <source>The server disables this command, and those chained to it.</source>
        <translation>伺服器會停用此指令，以及與它串連的指令。</translation>
    </message>
    <message>
        <source>This exit leads nowhere.</source>
        <translation>此出口不通往任何地方。</translation>
    </message>
    <message>
        <source>Nothing unlocks this.</source>
        <translation>沒有東西能打開這個鎖。</translation>
    </message>
    <message>
        <source>Nobody keeps this shop.</source>
        <translation>此商店沒有店主。</translation>
    </message>
    <message>
        <source>The server leaves it out.</source>
        <translation>伺服器會略過它。</translation>
    </message>
    <message>
        <source>Trigger %1 is written for another kind of thing (%2), so its events mean something else here.</source>
        <translation>觸發器 %1 是為另一種對象（%2）撰寫的，因此它的事件在這裡意義不同。</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>The server cannot find %1, as it is out of order or its file is not in the index.</source>
        <translation>伺服器找不到%1，因為它的順序不對，或它的檔案不在索引中。</translation>
    </message>
    <message>
        <source>%1 is below zero, which the server logs as an error.</source>
        <translation>%1 小於零，伺服器會在日誌中記為錯誤。</translation>
    </message>
    <message>
        <source>%1 is above the capacity of %2, which the server logs as an error.</source>
        <translation>%1 超過容量 %2，伺服器會在日誌中記為錯誤。</translation>
    </message>
    <message>
        <source>A spell’s level runs from 0 to %1. The server logs any other as an error.</source>
        <translation>法術等級介於 0 到 %1。其他值都會被伺服器在日誌中記為錯誤。</translation>
    </message>
    <message>
        <source>A drink’s last keyword must name a liquid, such as %1, or the server logs an error.</source>
        <translation>飲料的最後一個關鍵字必須是液體名稱，例如 %1，否則伺服器會在日誌中記下錯誤。</translation>
    </message>
    <message>
        <source>Add the keyword %1</source>
        <translation>新增關鍵字 %1</translation>
    </message>
    <message>
        <source>The exit back from room %1 has no door, so it is always open from there.</source>
        <translation>房間 %1 的回程出口沒有門，因此從那一側永遠是開著的。</translation>
    </message>
    <message>
        <source>Flag %1 is the server’s own. It clears it, and logs an error.</source>
        <translation>旗標 %1 是伺服器專用的。伺服器會清除它，並在日誌中記下錯誤。</translation>
    </message>
    <message>
        <source>With a limit of 0 this never loads, nor does what is chained to it.</source>
        <translation>上限為 0 時，它永遠不會載入，與它串連的也一樣。</translation>
    </message>
    <message>
        <source>No mobile has loaded before this, so the server disables it. Move it after an M.</source>
        <translation>在此之前沒有載入任何生物，伺服器會停用此指令。請將它移到某個 M 之後。</translation>
    </message>
    <message>
        <source>The mobile above does not load, and this is not chained to it, so it goes to an earlier mobile.</source>
        <translation>上方的生物不會載入，而此指令未與它串連，因此會交給更早的生物。</translation>
    </message>
    <message>
        <source>The container has not loaded by now, so the server disables this. Move it after the container’s own command.</source>
        <translation>此時容器尚未載入，伺服器會停用此指令。請將它移到容器本身的指令之後。</translation>
    </message>
    <message>
        <source>The mobile has something in this slot already, so the server leaves this nowhere.</source>
        <translation>生物的這個裝備部位已有東西，伺服器不會把它放在任何地方。</translation>
    </message>
    <message>
        <source>The room has no exit that way, so the server disables this.</source>
        <translation>房間在那個方向沒有出口，伺服器會停用此指令。</translation>
    </message>
    <message>
        <source>The first command is chained to nothing, so it never runs.</source>
        <translation>第一個指令沒有可串連的對象，因此永遠不會執行。</translation>
    </message>
    <message>
        <source>The world holds its limit of %1 by now, so this fails, and so does the command chained to it. Raise the limit.</source>
        <translation>此時世界中的數量已達上限 %1，因此此指令會失敗，與它串連的指令也一樣。請提高上限。</translation>
    </message>
    <message>
        <source>%1 is not made for the slot %2. The mobile gets it there anyway.</source>
        <translation>%1 不適用於裝備部位 %2。生物仍會把它裝備在該處。</translation>
    </message>
    <message>
        <source>This closes an exit that is no door, so nobody can open it.</source>
        <translation>這會關閉一個不是門的出口，因此沒有人能開啟它。</translation>
    </message>
    <message>
        <source>Add the line %1</source>
        <translation>加上 %1 這一行</translation>
    </message>
    <message>
        <source>These files have CircleMUD’s names, but most of their rooms are in another format, so Worldjar cannot check them or show them as forms. They can be edited as source.</source>
        <translation>這些檔案採用 CircleMUD 的檔名，但多數房間是另一種格式，因此 Worldjar 無法檢查或以表單顯示。仍可用原始碼編輯。</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, at which the server stops. Remove the mark.</source>
        <translation>檔案以位元組順序記號開頭，伺服器遇到它會停止。請移除該記號。</translation>
    </message>
    <message>
        <source>The server expects # and a vnum here, and stops. Start a comment with *.</source>
        <translation>伺服器預期這裡是 # 與 vnum，會因此停止。註解請以 * 開頭。</translation>
    </message>
    <message>
        <source>A vnum from 0 up must follow the #, or the server stops.</source>
        <translation># 後面必須接 0 以上的 vnum，否則伺服器會停止。</translation>
    </message>
    <message>
        <source>The server makes no room for a record whose # is indented, and may crash. Remove the indent.</source>
        <translation>伺服器不會為 # 有縮排的記錄預留空間，可能因此當機。請移除縮排。</translation>
    </message>
    <message>
        <source>The file must end with a line that starts with $, or the server stops.</source>
        <translation>檔案的最後一行必須以 $ 開頭，否則伺服器會停止。</translation>
    </message>
    <message>
        <source>The record before this ends too soon, so the server stops. A line of numbers, or a ~ above, is missing.</source>
        <translation>前一筆記錄太早結束，伺服器會停止。缺少一行數字，或上方少了 ~。</translation>
    </message>
    <message>
        <source>The closing %1 must be alone on its line, with no space, or the server stops.</source>
        <translation>結尾的 %1 必須獨占一行且不含空格，否則伺服器會停止。</translation>
    </message>
    <message>
        <source>The server reads only %1 bytes of this line, takes the rest for another, and stops. Break it up.</source>
        <translation>伺服器只讀取此行的 %1 個位元組，會把其餘部分當成另一行而停止。請將它拆開。</translation>
    </message>
    <message>
        <source>This text is too long for the server, which stops. Keep it under %1 bytes, in lines under %2.</source>
        <translation>這段文字太長，伺服器會停止。全文請少於 %1 個位元組，每行少於 %2 個。</translation>
    </message>
    <message>
        <source>An object needs a keyword, or the server stops.</source>
        <translation>物品需要關鍵字，否則伺服器會停止。</translation>
    </message>
    <message>
        <source>An empty script crashes the server. Give it a line, if only a comment that starts with *.</source>
        <translation>空的腳本會使伺服器當機。請加上一行，即使只是以 * 開頭的註解也可以。</translation>
    </message>
    <message>
        <source>A lone ~ between shops crashes the server. Remove it.</source>
        <translation>商店之間單獨的 ~ 會使伺服器當機。請移除。</translation>
    </message>
    <message>
        <source>The zone’s first vnum is above its last, so the server stops.</source>
        <translation>區域的起始 vnum 大於結束 vnum，伺服器會停止。</translation>
    </message>
    <message>
        <source>A ~ ends a text only as the last character of its line, so the server reads on, and stops. Remove what follows it.</source>
        <translation>~ 必須是該行最後一個字元才能結束文字，因此伺服器會繼續往下讀，然後停止。請移除它後面的內容。</translation>
    </message>
    <message numerus="yes">
        <source>The server cannot read this line of flags, which has %n word(s), and stops. Compare it with its neighbours, and look for a missing ~ above.</source>
        <translation>
            <numerusform>伺服器無法讀取這行有 %n 個字的旗標，會因此停止。請與鄰近的記錄比較，並檢查上方是否少了 ~。</numerusform>
        </translation>
    </message>
    <message>
        <source>The server needs four numbers here, or it stops: the first and last vnum, the lifespan and the reset mode.</source>
        <translation>伺服器在這裡需要四個數字，否則會停止：起始與結束 vnum、週期及重設模式。</translation>
    </message>
    <message>
        <source>tbaMUD needs four numbers after G, or it stops. The last can be -1.</source>
        <translation>tbaMUD 在 G 後面需要四個數字，否則會停止。最後一個可以是 -1。</translation>
    </message>
    <message>
        <source>A command must start its line and be followed by a space, or the server miscounts and stops.</source>
        <translation>指令必須位於行首，且後面接空格，否則伺服器會算錯數量而停止。</translation>
    </message>
    <message>
        <source>This command follows the closing S, so the server miscounts and stops. Move it up, or start it with *.</source>
        <translation>此指令位於結尾的 S 之後，伺服器會算錯數量而停止。請將它上移，或讓它以 * 開頭。</translation>
    </message>
    <message>
        <source>A T line must come straight after the record’s closing line, with no comment between, or the server stops.</source>
        <translation>T 行必須緊接在記錄的結尾行之後，中間不能有註解，否則伺服器會停止。</translation>
    </message>
    <message>
        <source>The server stops at this blank line. Remove it.</source>
        <translation>伺服器遇到此空行會停止。請移除。</translation>
    </message>
    <message>
        <source>tbaMUD does not expect this line here, and stops. Look for a ~ too many or too few above.</source>
        <translation>tbaMUD 未預期這裡會出現此行，會因此停止。請檢查上方是否多了或少了 ~。</translation>
    </message>
    <message>
        <source>An object can change at most six things, or the server stops.</source>
        <translation>一個物品最多只能改變六項數值，否則伺服器會停止。</translation>
    </message>
    <message>
        <source>Directions run from 0 to 9. Any other corrupts the server’s memory.</source>
        <translation>方向介於 0 到 9。其他值都會損毀伺服器的記憶體。</translation>
    </message>
    <message>
        <source>tbaMUD expects a line of builders before the zone’s name, and logs an error without it.</source>
        <translation>tbaMUD 預期區域名稱之前有一行建造者，缺少時會在日誌中記下錯誤。</translation>
    </message>
    <message>
        <source>The server breaks this line after %1 bytes, even inside a word. Wrap it.</source>
        <translation>伺服器會在 %1 個位元組後將此行斷開，即使在單字中間也一樣。請自行換行。</translation>
    </message>
    <message>
        <source>The server stops reading here, so the records below never load. Remove this line.</source>
        <translation>伺服器讀到這裡就不再往下讀，因此下方的記錄永遠不會載入。請移除此行。</translation>
    </message>
    <message>
        <source>The server takes this vnum for part of the text above. Look for a missing ~.</source>
        <translation>伺服器會把此 vnum 當成上方文字的一部分。請檢查是否少了 ~。</translation>
    </message>
    <message>
        <source>A later exit leads the same way, and replaces this one. Change or remove one of them.</source>
        <translation>後面有一個同方向的出口，會取代這一個。請修改或移除其中之一。</translation>
    </message>
    <message>
        <source>The server skips this line. It needs T, a space and a trigger’s vnum.</source>
        <translation>伺服器會略過此行。它需要 T、一個空格與觸發器的 vnum。</translation>
    </message>
    <message>
        <source>%1 has a bit that means nothing to tbaMUD. Clear it, or name it under Zone &gt; Dialect.</source>
        <translation>%1 有一個對 tbaMUD 沒有意義的位元。請清除它，或在「區域 &gt; 方言」中為它命名。</translation>
    </message>
    <message>
        <source>%1 is %2, which means nothing to tbaMUD. Change it, or name it under Zone &gt; Dialect.</source>
        <translation>%1 是 %2，這對 tbaMUD 沒有意義。請變更它，或在「區域 &gt; 方言」中為它命名。</translation>
    </message>
    <message>
        <source>This line is in CircleMUD’s old form. tbaMUD converts it, and rewrites the whole file as it starts.</source>
        <translation>此行是 CircleMUD 的舊格式。tbaMUD 會轉換它，並在啟動時改寫整個檔案。</translation>
    </message>
    <message>
        <source>tbaMUD ignores the numbers at the end of this line.</source>
        <translation>tbaMUD 會忽略此行結尾的數字。</translation>
    </message>
    <message>
        <source>The text that starts here has no closing ~, so the server reads on, and stops.</source>
        <translation>從這裡開始的文字沒有結尾的 ~，因此伺服器會繼續往下讀，然後停止。</translation>
    </message>
    <message>
        <source>A closing line %1 is missing before this, so the server stops.</source>
        <translation>在此之前缺少結尾行 %1，伺服器會停止。</translation>
    </message>
    <message>
        <source>%1 is missing here or cannot be read, so the server stops. Compare the line with its neighbours, and look for a ~ too many or too few above.</source>
        <translation>這裡的 %1 缺少或無法讀取，伺服器會停止。請將此行與鄰近的記錄比較，並檢查上方是否多了或少了 ~。</translation>
    </message>
    <message>
        <source>The server stops at dice that are not written like 2d6+0 or 2d6+-1.</source>
        <translation>骰子若未寫成 2d6+0 或 2d6+-1 的形式，伺服器會停止。</translation>
    </message>
    <message>
        <source>A direction is a number, so the server takes this for north.</source>
        <translation>方向應為數字，因此伺服器會把這當成北方。</translation>
    </message>
    <message>
        <source>tbaMUD does not know this line, and skips it.</source>
        <translation>tbaMUD 不認得此行，會略過它。</translation>
    </message>
    <message>
        <source>Flags are one number, or letters from a to z and A to F. The server misreads anything else.</source>
        <translation>旗標是一個數字，或 a 到 z 與 A 到 F 的字母。其他寫法都會被伺服器誤讀。</translation>
    </message>
    <message>
        <source>more numbers on a line</source>
        <translation>行內多出的數字</translation>
    </message>
    <message>
        <source>lines of their own</source>
        <translation>自訂的行</translation>
    </message>
    <message>
        <source>reset commands of their own</source>
        <translation>自訂的重設指令</translation>
    </message>
    <message>
        <source>flags or types of their own</source>
        <translation>自訂的旗標或類型</translation>
    </message>
    <message>
        <source>wider limits</source>
        <translation>更寬的數值範圍</translation>
    </message>
    <message>
        <source>more directions</source>
        <translation>更多方向</translation>
    </message>
    <message>
        <source>lines in another shape</source>
        <translation>其他形式的行</translation>
    </message>
    <message numerus="yes">
        <source>The %1 files have CircleMUD’s old lines, in %n place(s). tbaMUD converts them, and rewrites those files as it starts.</source>
        <translation>
            <numerusform>%1 檔案中有 %n 處是 CircleMUD 的舊格式行。tbaMUD 會轉換它們，並在啟動時改寫這些檔案。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is a derived game’s world: its %1 files have %2, in %n place(s). They are kept as written and not checked, and tbaMUD may not load them.</source>
        <translation>
            <numerusform>這是衍生遊戲的世界：它的 %1 檔案中有 %n 處含有%2。這些內容會照原樣保留且不檢查，tbaMUD 可能無法載入。</numerusform>
        </translation>
    </message>
    <message>
        <source>These files are in another format. Edit them as source.</source>
        <translation>這些檔案是另一種格式。請以原始碼編輯。</translation>
    </message>
    <message>
        <source>After this change the world would not load.</source>
        <translation>這項變更會使世界無法載入。</translation>
    </message>
    <message>
        <source>This would put vnums out of order, and the server could not find some records. Choose a number in the zone’s own range.</source>
        <translation>這會打亂 vnum 的順序，使伺服器找不到某些記錄。請選擇此區域範圍內的號碼。</translation>
    </message>
    <message>
        <source>Load %1 in %2</source>
        <translation>在 %2 載入 %1</translation>
    </message>
    <message>
        <source>Give it %1</source>
        <translation>把 %1 交給它</translation>
    </message>
    <message>
        <source>Equip it with %1: %2</source>
        <translation>為它裝備 %1：%2</translation>
    </message>
    <message>
        <source>Put %1 into %2</source>
        <translation>把 %1 放進 %2</translation>
    </message>
    <message>
        <source>Door %1 of %2: %3</source>
        <translation>%2 的 %1 門：%3</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>從 %2 移除 %1</translation>
    </message>
    <message>
        <source>Attach %1: %2</source>
        <translation>附加 %1：%2</translation>
    </message>
    <message>
        <source>Set the variable %1 to %2</source>
        <translation>將變數 %1 設為 %2</translation>
    </message>
    <message>
        <source>A derived game</source>
        <translation>衍生遊戲</translation>
    </message>
    <message>
        <source>Another format</source>
        <translation>其他格式</translation>
    </message>
    <message>
        <source>Give each row a name, and a number from 0 to %1.</source>
        <translation>請為每一列輸入名稱，以及 0 到 %1 的號碼。</translation>
    </message>
    <message>
        <source>A hamlet with a shop, a locked door and a guard, as the world folder of a server’s lib.</source>
        <translation>一座有商店、上鎖的門與守衛的小村莊，可作為伺服器 lib 中的 world 資料夾。</translation>
    </message>
    <message>
        <source>out of play</source>
        <translation>未登場</translation>
    </message>
    <message>
        <source>A thing can go only into a record of its own zone.</source>
        <translation>物件只能放進同一區域的記錄中。</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Reset command</source>
        <translation>重設指令</translation>
    </message>
    <message>
        <source>Several zones have a %1. Write one of %2.</source>
        <translation>多個區域都有 %1。請寫成下列之一：%2。</translation>
    </message>
    <message>
        <source>There are no zones here. Name a zone, or a world’s folder.</source>
        <translation>這裡沒有區域。請指定區域或世界的資料夾。</translation>
    </message>
    <message>
        <source>There is no mobile %1.</source>
        <translation>沒有生物 %1。</translation>
    </message>
    <message>
        <source>There is nothing to wear or wield called %1.</source>
        <translation>沒有名為 %1 且可穿戴或持用的物品。</translation>
    </message>
    <message>
        <source>The fighter has nowhere left to put %1.</source>
        <translation>戰鬥者已沒有位置可裝備 %1。</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Blows</source>
        <translation>交手次數</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>剩餘生命</translation>
    </message>
    <message>
        <source>Choose one of --json and --csv.</source>
        <translation>--json 與 --csv 請擇一。</translation>
    </message>
    <message>
        <source>Prints a new player’s chance against every mobile of a zone or a world.</source>
        <translation>輸出新玩家對上區域或世界中每個生物的勝率。</translation>
    </message>
    <message>
        <source>Wears or wields this item. It may be repeated.</source>
        <translation>穿戴或持用此物品。可重複指定。</translation>
    </message>
    <message>
        <source>Fights as this mobile instead.</source>
        <translation>改以此生物的身分戰鬥。</translation>
    </message>
    <message>
        <source>Ranks weapons and armour by what they add to the chance to win.</source>
        <translation>依增加的勝率排列武器與護甲。</translation>
    </message>
    <message>
        <source>Prints CSV.</source>
        <translation>輸出 CSV。</translation>
    </message>
    <message>
        <source>This is with %1.</source>
        <translation>此時 %1。</translation>
    </message>
    <message>
        <source>--var takes NAME=N or NAME=LOW..HIGH, once for each name, but was given “%1”.</source>
        <translation>--var 須為 NAME=N 或 NAME=LOW..HIGH，且每個名稱只能一次，但收到「%1」。</translation>
    </message>
    <message>
        <source>--target takes a whole number.</source>
        <translation>--target 須為整數。</translation>
    </message>
    <message>
        <source>--roll goes with neither --csv nor a range of values.</source>
        <translation>--roll 不能與 --csv 或數值範圍併用。</translation>
    </message>
    <message>
        <source>At least %1: %2%</source>
        <translation>至少 %1：%2%</translation>
    </message>
    <message>
        <source>That is more than %L1 results in all. Ask for fewer at a time.</source>
        <translation>結果總數超過 %L1 個。請分次查詢。</translation>
    </message>
    <message>
        <source>Gives @NAME a value. NAME=10..20 gives a row for each value.</source>
        <translation>指定 @NAME 的值。NAME=10..20 會為每個值輸出一列。</translation>
    </message>
    <message>
        <source>Also gives the chance of N or more.</source>
        <translation>另外輸出達到 N 以上的機率。</translation>
    </message>
    <message>
        <source>Takes saved expressions from this world.</source>
        <translation>使用此世界已儲存的運算式。</translation>
    </message>
    <message>
        <source>%1: this file has no cells. Name a map.</source>
        <translation>%1：這個檔案沒有格子。請指定地圖。</translation>
    </message>
    <message>
        <source>%1: there are no maps here. Name a map, or a folder that holds some.</source>
        <translation>%1：這裡沒有地圖。請指定地圖或含有地圖的資料夾。</translation>
    </message>
    <message>
        <source>Cells within reach: %1</source>
        <translation>可達的格數：%1</translation>
    </message>
    <message>
        <source>%1, cells: %2</source>
        <translation>%1，格數：%2</translation>
    </message>
    <message>
        <source>This route needs a secret or locked door.</source>
        <translation>這條路線需要通過暗門或上鎖的門。</translation>
    </message>
    <message>
        <source>Give the start, as in --from=12,-3,0.</source>
        <translation>請指定起點，例如 --from=12,-3,0。</translation>
    </message>
    <message>
        <source>Give the goal, as in --to=12,-3,0.</source>
        <translation>請指定終點，例如 --to=12,-3,0。</translation>
    </message>
    <message>
        <source>Give the level and one change, as in --level=0 --insert-columns=4,2.</source>
        <translation>請指定樓層與一項變更，例如 --level=0 --insert-columns=4,2。</translation>
    </message>
    <message>
        <source>%1: a map’s name must end in .txt.</source>
        <translation>%1：地圖的名稱必須以 .txt 結尾。</translation>
    </message>
    <message>
        <source>Give the level, the kind and the size, as in --level=-10 --kind cave --size 60x40.</source>
        <translation>請指定樓層、種類與大小，例如 --level=-10 --kind cave --size 60x40。</translation>
    </message>
    <message>
        <source>--seed takes a whole number that is not negative.</source>
        <translation>--seed 需要非負整數。</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0 to 100.</source>
        <translation>--%1 需要 0 到 100 的數字。</translation>
    </message>
    <message>
        <source>The level’s z.</source>
        <translation>樓層的 z。</translation>
    </message>
    <message>
        <source>Lists the creatures and bosses that the game would spawn.</source>
        <translation>列出遊戲會生成的生物與首領。</translation>
    </message>
    <message>
        <source>Says where a player can get to from a cell.</source>
        <translation>說明玩家從某一格可以到達哪裡。</translation>
    </message>
    <message>
        <source>The start.</source>
        <translation>起點。</translation>
    </message>
    <message>
        <source>Prints the shortest route to this cell instead.</source>
        <translation>改為印出到這一格的最短路線。</translation>
    </message>
    <message>
        <source>Changes a level’s extent. Pins and spawns follow.</source>
        <translation>變更樓層的範圍。圖釘與生成點會跟著移動。</translation>
    </message>
    <message>
        <source>Puts N copies of column X before it. A negative N deletes.</source>
        <translation>在第 X 欄之前插入它的 N 份複本。N 為負數時則刪除。</translation>
    </message>
    <message>
        <source>Puts N copies of row Y before it. A negative N deletes.</source>
        <translation>在第 Y 列之前插入它的 N 份複本。N 為負數時則刪除。</translation>
    </message>
    <message>
        <source>Keeps only this box.</source>
        <translation>只保留這個方框。</translation>
    </message>
    <message>
        <source>Crops or extends the level to this box.</source>
        <translation>將樓層裁切或擴大為這個方框。</translation>
    </message>
    <message>
        <source>What a resize fills with. By default, rock.</source>
        <translation>擴大時要填入的字符。預設為岩石。</translation>
    </message>
    <message>
        <source>Drops the void round the level.</source>
        <translation>去除樓層四周的虛空。</translation>
    </message>
    <message>
        <source>The width and height in cells.</source>
        <translation>寬度與高度，以格為單位。</translation>
    </message>
    <message>
        <source>One seed always gives one result. By default, 1.</source>
        <translation>同一個種子永遠得到同樣的結果。預設為 1。</translation>
    </message>
    <message>
        <source>The level’s name.</source>
        <translation>樓層的名稱。</translation>
    </message>
    <message>
        <source>How much is open cave, rooms or land, from 0 to 100.</source>
        <translation>洞穴空地、房間或陸地的多寡，從 0 到 100。</translation>
    </message>
    <message>
        <source>The size of halls, rooms or bays, from 0 to 100.</source>
        <translation>大廳、房間或海灣的大小，從 0 到 100。</translation>
    </message>
    <message>
        <source>How many pools, furnishings or trees, from 0 to 100.</source>
        <translation>水池、擺設或樹木的多寡，從 0 到 100。</translation>
    </message>
    <message>
        <source>Keep with the World</source>
        <translation>隨世界儲存</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>請輸入名稱。</translation>
    </message>
    <message>
        <source>Keep Dice</source>
        <translation>儲存骰子</translation>
    </message>
    <message>
        <source>Other expressions can now use it as @%1.</source>
        <translation>其他運算式現在可以用 @%1 引用它。</translation>
    </message>
    <message>
        <source>&amp;Keep with the World…</source>
        <translation>隨世界儲存(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>移除(&amp;F)</translation>
    </message>
    <message>
        <source>Forget Dice</source>
        <translation>移除骰子</translation>
    </message>
    <message>
        <source>Saved Expressions</source>
        <translation>已儲存的運算式</translation>
    </message>
    <message>
        <source>%1 has no cells to draw.</source>
        <translation>%1 沒有可繪製的格子。</translation>
    </message>
    <message>
        <source>This spreads over %L1 cells, too many for such a picture. An SVG holds 250,000, and a PNG 64 million.</source>
        <translation>範圍達 %L1 格，對這種圖片來說太多了。SVG 可容納 250,000 格，PNG 可容納 6400 萬格。</translation>
    </message>
    <message>
        <source>Artifact %1</source>
        <translation>神器 %1</translation>
    </message>
    <message>
        <source>Copy or Export</source>
        <translation>複製或匯出</translation>
    </message>
    <message>
        <source>Copy Table as &amp;CSV</source>
        <translation>將表格複製為 CSV(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Table as CSV…</source>
        <translation>將表格儲存為 CSV(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>儲存表格</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Copy Chart as &amp;Image</source>
        <translation>將圖表複製為圖片(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Export Chart…</source>
        <translation>匯出圖表(&amp;E)…</translation>
    </message>
    <message>
        <source>Dig Cave</source>
        <translation>挖掘洞穴</translation>
    </message>
    <message>
        <source>Move Spawn</source>
        <translation>移動生成點</translation>
    </message>
    <message>
        <source>&amp;All levels, on one sheet</source>
        <translation>所有樓層，放在同一張圖(&amp;A)</translation>
    </message>
    <message>
        <source>Levels to draw</source>
        <translation>要繪製的樓層</translation>
    </message>
    <message>
        <source>Pi&amp;xels to a cell</source>
        <translation>每格像素(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Grid and coordinates</source>
        <translation>格線與座標(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Key to the glyphs</source>
        <translation>字符圖例(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Bosses, lairs, artifacts and pins</source>
        <translation>首領、巢穴、神器與圖釘(&amp;B)</translation>
    </message>
    <message>
        <source>For &amp;players</source>
        <translation>給玩家看(&amp;P)</translation>
    </message>
    <message>
        <source>Tick at least one level.</source>
        <translation>請至少勾選一個樓層。</translation>
    </message>
    <message>
        <source>%1: --%2 is only for maps. Leave it out.</source>
        <translation>%1：--%2 只適用於地圖。請將它去掉。</translation>
    </message>
    <message>
        <source>There are no mobiles here whose fights Worldjar can work out.</source>
        <translation>這裡沒有 Worldjar 能計算戰鬥的生物。</translation>
    </message>
    <message>
        <source>There is no mobile to try it against.</source>
        <translation>沒有可供測試的生物。</translation>
    </message>
    <message>
        <source>This fighter has nowhere to put it.</source>
        <translation>此戰鬥者沒有位置可裝備它。</translation>
    </message>
    <message>
        <source>%1: %2 × usual.</source>
        <translation>%1：常見值的 %2 倍。</translation>
    </message>
    <message>
        <source>Artifact %1 lies at %2, %3, where nobody can reach it. Move it to open ground.</source>
        <translation>神器 %1 位於 %2, %3，沒有人拿得到。請將它移到空地。</translation>
    </message>
    <message>
        <source>Boss “%1” spawns at %2, %3, where nothing can stand. Move it to open ground.</source>
        <translation>首領「%1」生成於 %2, %3，那裡無法站立。請將它移到空地。</translation>
    </message>
    <message>
        <source>The lair includes %1, %2, where nothing can stand. Take that cell out.</source>
        <translation>巢穴包含無法站立的 %1, %2。請移除那一格。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Hit points %1, THAC0 %2, armour class %3, hits for %4</source>
        <translation>生命值 %1，THAC0 %2，護甲等級 %3，傷害 %4</translation>
    </message>
    <message>
        <source>from level %1</source>
        <translation>需 %1 級</translation>
    </message>
    <message>
        <source>It is flagged no-kill, so it cannot be attacked.</source>
        <translation>牠帶有 no-kill 旗標，無法被攻擊。</translation>
    </message>
    <message>
        <source>It keeps a shop that does not fight, so it cannot be attacked.</source>
        <translation>牠經營不戰鬥的商店，無法被攻擊。</translation>
    </message>
    <message>
        <source>The dice %1d%2 are too large for the server’s 16-bit numbers.</source>
        <translation>骰子 %1d%2 超出伺服器 16 位元數值的範圍。</translation>
    </message>
    <message>
        <source>Hit points must come out from 1 to %L1.</source>
        <translation>生命值必須介於 1 到 %L1。</translation>
    </message>
    <message>
        <source>protection %1</source>
        <translation>防護 %1</translation>
    </message>
    <message>
        <source>It loads stunned or worse, so it does not fight.</source>
        <translation>牠載入時已昏迷或更糟，因此不會戰鬥。</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>傷害加值</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation>%1 必須是 %2 到 %3 的整數。</translation>
    </message>
    <message>
        <source>%1: use fewer dice.</source>
        <translation>%1：請減少骰子數。</translation>
    </message>
    <message>
        <source>This fight lasts too long to work out exactly.</source>
        <translation>這場戰鬥太久，無法精確計算。</translation>
    </message>
    <message>
        <source>The number of dice can be %1. Keep it at 0 or more, perhaps with max.</source>
        <translation>骰子數可能為 %1。請讓它不小於 0，例如使用 max。</translation>
    </message>
    <message>
        <source>The number of dice can be %1, which is too few to keep or drop that many.</source>
        <translation>骰子數可能為 %1，不足以保留或捨棄那麼多顆。</translation>
    </message>
    <message>
        <source>Damage with advantage and criticals</source>
        <translation>含優勢與重擊的傷害</translation>
    </message>
    <message>
        <source>The same attack against armour 10 to 20</source>
        <translation>同一攻擊對上護甲 10 到 20</translation>
    </message>
    <message>
        <source>The better of two dice</source>
        <translation>兩顆骰子取較高者</translation>
    </message>
    <message>
        <source>A pool where ones cancel</source>
        <translation>擲出 1 會抵銷成功的骰池</translation>
    </message>
    <message>
        <source>How many dice for three successes?</source>
        <translation>三次成功需要幾顆骰子？</translation>
    </message>
    <message>
        <source>The middle of three dice</source>
        <translation>三顆骰子取中間值</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>三顆同點</translation>
    </message>
    <message>
        <source>Dice with faces of your own</source>
        <translation>自訂骰面的骰子</translation>
    </message>
    <message>
        <source>For the total, write %1.</source>
        <translation>若要比較總和，請寫 %1。</translation>
    </message>
    <message>
        <source>This compares the total of %1. It does not count dice.</source>
        <translation>這會比較 %1 的總和，而非計算骰子數。</translation>
    </message>
    <message>
        <source>The comparison comes first, and gives 1 or 0: this is %1.</source>
        <translation>比較會先進行，結果為 1 或 0：此式即 %1。</translation>
    </message>
    <message>
        <source>Here != means “explode on %1”.</source>
        <translation>這裡的 != 表示「擲出 %1 時爆骰」。</translation>
    </message>
    <message>
        <source>For “is not”, write %1.</source>
        <translation>若要表示「不等於」，請寫 %1。</translation>
    </message>
    <message>
        <source>This tests each die alone, and no face can pass.</source>
        <translation>這會個別判定每顆骰子，而沒有任何一面能通過。</translation>
    </message>
    <message>
        <source>This tests each die alone.</source>
        <translation>這會個別判定每顆骰子。</translation>
    </message>
    <message>
        <source>The reroll in %1 has no effect.</source>
        <translation>%1 中的重擲沒有作用。</translation>
    </message>
    <message>
        <source>The explosion in %1 has no effect. With a single !, each extra roll counts as a die.</source>
        <translation>%1 中的爆骰沒有作用。只寫一個 ! 時，每次加擲都算一顆骰子。</translation>
    </message>
    <message>
        <source>The explosion in %1 has no effect.</source>
        <translation>%1 中的爆骰沒有作用。</translation>
    </message>
    <message>
        <source>The minimum in %1 has no effect. It applies to each die; for the total, use max(…).</source>
        <translation>%1 中的下限沒有作用。它套用於每顆骰子；若要限制總和，請用 max(…)。</translation>
    </message>
    <message>
        <source>The maximum in %1 has no effect. It applies to each die; for the total, use min(…).</source>
        <translation>%1 中的上限沒有作用。它套用於每顆骰子；若要限制總和，請用 min(…)。</translation>
    </message>
    <message>
        <source>The failure rule in %1 has no effect.</source>
        <translation>%1 中的失敗規則沒有作用。</translation>
    </message>
    <message>
        <source>A keep or drop in %1 has no effect, as it leaves every die.</source>
        <translation>%1 中有一項保留或捨棄沒有作用，因為所有骰子都會留下。</translation>
    </message>
    <message>
        <source>The number of sides cannot be rolled. Give a number or a variable.</source>
        <translation>面數不能用擲的。請輸入數字或變數。</translation>
    </message>
    <message>
        <source>List the faces as whole numbers between braces, as in d{0,0,1,2}.</source>
        <translation>請在大括號內以整數列出骰面，例如 d{0,0,1,2}。</translation>
    </message>
    <message>
        <source>A listed face can be at most %L1 either side of 0.</source>
        <translation>列出的骰面絕對值最多為 %L1。</translation>
    </message>
    <message>
        <source>Dropping that die needs a minus sign: %1. To keep it, write %2.</source>
        <translation>捨棄該骰子需要減號：%1。若要保留它，請寫 %2。</translation>
    </message>
    <message>
        <source>With keep or drop, dice programs disagree on whether extra rolls are separate dice. Here they can only be added to the die that exploded, which is written !!.</source>
        <translation>搭配保留或捨棄時，各骰子程式對加擲是否算另一顆骰子看法不一。這裡只能加到爆骰的那顆上，寫作 !!。</translation>
    </message>
    <message>
        <source>Failures are taken from successes, so say what succeeds, as in 5d10&gt;=8f1.</source>
        <translation>失敗數會從成功數扣除，所以請指明何謂成功，例如 5d10&gt;=8f1。</translation>
    </message>
    <message>
        <source>The number of dice to keep or drop cannot be negative.</source>
        <translation>保留或捨棄的骰子數不能是負數。</translation>
    </message>
    <message>
        <source>This only rolls %1, which is too few to keep or drop that many.</source>
        <translation>這只擲 %1 顆，不足以保留或捨棄那麼多顆。</translation>
    </message>
    <message>
        <source>let must come first, or just inside a parenthesis.</source>
        <translation>let 必須放在最前面，或緊接在左括號之後。</translation>
    </message>
    <message>
        <source>A number or dice must come before this.</source>
        <translation>這前面必須有數字或骰子。</translation>
    </message>
    <message>
        <source>Here x multiplies, so it needs a number after it. To explode dice, write ! instead.</source>
        <translation>這裡的 x 是乘號，後面需要數字。若要爆骰，請改寫 !。</translation>
    </message>
    <message>
        <source>The = comes second in a comparison.</source>
        <translation>比較運算子中的 = 要放在後面。</translation>
    </message>
    <message>
        <source>This parenthesis closes nothing. Remove it, or add the one that opens it.</source>
        <translation>此括號沒有對應的左括號。請移除它，或補上左括號。</translation>
    </message>
    <message>
        <source>An operator is missing before this name. Inside dice, only a variable can stand for a number.</source>
        <translation>此名稱前缺少運算子。在骰子之中，只有變數能代表數字。</translation>
    </message>
    <message>
        <source>A semicolon only ends a let, as in let @r=d20; @r+@r</source>
        <translation>分號只用來結束 let，例如 let @r=d20; @r+@r</translation>
    </message>
    <message>
        <source>“Is not” is written &lt;&gt;.</source>
        <translation>「不等於」寫作 &lt;&gt;。</translation>
    </message>
    <message>
        <source>Two dice stand side by side. Put an operator between them or, for a rolled number of dice, write (d4)d6.</source>
        <translation>兩組骰子相鄰。請在中間加上運算子；若骰子數要用擲的，請寫 (d4)d6。</translation>
    </message>
    <message>
        <source>“%1” is not part of dice notation.</source>
        <translation>「%1」不屬於骰子記法。</translation>
    </message>
    <message>
        <source>“%1” is not part of dice notation. The functions are abs, alike, if, max and min.</source>
        <translation>「%1」不屬於骰子記法。可用的函式有 abs、alike、if、max 與 min。</translation>
    </message>
    <message>
        <source>“%1” is not part of dice notation. A variable starts with @.</source>
        <translation>「%1」不屬於骰子記法。變數以 @ 開頭。</translation>
    </message>
    <message>
        <source>A name is needed here, such as @hit.</source>
        <translation>這裡需要名稱，例如 @hit。</translation>
    </message>
    <message>
        <source>@%1 has no value, and no saved expression has that name.</source>
        <translation>@%1 沒有值，也沒有同名的已儲存運算式。</translation>
    </message>
    <message>
        <source>Write let, a name, = and a roll, then a semicolon and what uses it: let @r=d20; @r+@r</source>
        <translation>請依序寫 let、名稱、= 與擲骰，再寫分號和用到它的算式：let @r=d20; @r+@r</translation>
    </message>
    <message>
        <source>Write %1 like this: %2</source>
        <translation>%1 的寫法是：%2</translation>
    </message>
    <message>
        <source>alike takes one set of dice, as in alike(5d6), with no keep, drop, count or single !.</source>
        <translation>alike 只接受一組骰子，例如 alike(5d6)，且不能有保留、捨棄、計數或單一的 !。</translation>
    </message>
    <message>
        <source>@%1 uses itself, so it would never end.</source>
        <translation>@%1 引用了自己，永遠不會結束。</translation>
    </message>
    <message>
        <source>The saved expressions used here come to more than %L1 characters. Use fewer.</source>
        <translation>這裡用到的已儲存運算式合計超過 %L1 個字元。請少用一些。</translation>
    </message>
    <message>
        <source>In @%1: %2</source>
        <translation>在 @%1 中：%2</translation>
    </message>
    <message>
        <source>Give a whole number, or a range such as 10..20.</source>
        <translation>請輸入整數，或 10..20 之類的範圍。</translation>
    </message>
    <message>
        <source>A range goes from its lowest value to its highest, as in 10..20.</source>
        <translation>範圍須由小到大，例如 10..20。</translation>
    </message>
    <message>
        <source>That is more than %L1 values. Use a shorter range.</source>
        <translation>超過 %L1 個值。請縮小範圍。</translation>
    </message>
    <message>
        <source>Working this out for every value would take too long. Use a shorter range.</source>
        <translation>為每個值計算會花太久。請縮小範圍。</translation>
    </message>
    <message>
        <source>one die with the faces %1</source>
        <translation>一顆骰面為 %1 的骰子</translation>
    </message>
    <message>
        <source>%1 dice with the faces %2</source>
        <translation>%1 顆骰面為 %2 的骰子</translation>
    </message>
    <message>
        <source>rolling one more die on %1, at most %2 times</source>
        <translation>擲出 %1 時多擲一顆骰子，最多 %2 次</translation>
    </message>
    <message>
        <source>less each die that shows %1</source>
        <translation>再扣除點數為 %1 的骰子數</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 小於 %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 不大於 %2</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 等於 %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 不小於 %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 大於 %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 不等於 %2</translation>
    </message>
    <message>
        <source>1 if %1, else 0</source>
        <translation>若 %1 則為 1，否則為 0</translation>
    </message>
    <message>
        <source>the highest of %1 and %2</source>
        <translation>%1 與 %2 之中的最高者</translation>
    </message>
    <message>
        <source>the lowest of %1 and %2</source>
        <translation>%1 與 %2 之中的最低者</translation>
    </message>
    <message>
        <source>%1 without its sign</source>
        <translation>%1 的絕對值</translation>
    </message>
    <message>
        <source>if %1, then %2; otherwise %3</source>
        <translation>若 %1，則為 %2；否則為 %3</translation>
    </message>
    <message>
        <source>the size of the largest group of equal faces among %1</source>
        <translation>%1 之中最多有幾顆同點</translation>
    </message>
    <message>
        <source>with %1 rolled once as %2: %3</source>
        <translation>將 %1 擲一次並記為 %2：%3</translation>
    </message>
    <message>
        <source>Boss “%1”: %2</source>
        <translation>首領「%1」：%2</translation>
    </message>
    <message>
        <source>The game joins the lines of a block, so this must fit on one line.</source>
        <translation>遊戲會把區塊的各行接在一起，因此這必須寫在同一行。</translation>
    </message>
    <message>
        <source>A generator needs at least %1 × %1 cells.</source>
        <translation>產生器至少需要 %1 × %1 格。</translation>
    </message>
    <message>
        <source>A generator fills at most %L1 cells.</source>
        <translation>產生器最多填滿 %L1 格。</translation>
    </message>
    <message>
        <source>The generators build with “%1”, which this world’s legend lacks. Name its own materials there.</source>
        <translation>產生器使用「%1」建造，但這個世界的圖例沒有它。請在圖例中指定自己的材料。</translation>
    </message>
    <message>
        <source>The selection is too thin or in pieces, so its ground could not be joined. Select one wide area.</source>
        <translation>選取範圍太窄或不相連，地面無法連通。請選取一塊寬闊的區域。</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地城</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>島嶼</translation>
    </message>
    <message>
        <source>One z, several with commas, or all. By default, the first level in the file.</source>
        <translation>一個 z、以逗號分隔的多個 z，或 all。預設為檔案中的第一個樓層。</translation>
    </message>
    <message>
        <source>Pixels to a cell, 24 unless given.</source>
        <translation>每格的像素數，未指定時為 24。</translation>
    </message>
    <message>
        <source>Draws grid lines and coordinates.</source>
        <translation>繪製格線與座標。</translation>
    </message>
    <message>
        <source>Adds a key to the glyphs.</source>
        <translation>加上字符圖例。</translation>
    </message>
    <message>
        <source>Marks bosses, lairs, artifacts and pins.</source>
        <translation>標示首領、巢穴、神器與圖釘。</translation>
    </message>
    <message>
        <source>Shows only what players see.</source>
        <translation>只顯示玩家看得到的內容。</translation>
    </message>
    <message>
        <source>--level takes a level’s z, several with commas, or all.</source>
        <translation>--level 需要樓層的 z、以逗號分隔的多個 z，或 all。</translation>
    </message>
    <message>
        <source>--scale takes a number from 1 to %1.</source>
        <translation>--scale 需要 1 到 %1 的數字。</translation>
    </message>
    <message>
        <source>Reachable</source>
        <translation>可到達</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>無法返回</translation>
    </message>
    <message>
        <source>Behind a secret or lock</source>
        <translation>在暗門或鎖之後</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>封閉</translation>
    </message>
    <message>
        <source>Behind a secret or lock, with no way back</source>
        <translation>在暗門或鎖之後，且無法返回</translation>
    </message>
    <message>
        <source>This level’s columns run from %1 to %2. Stay within them.</source>
        <translation>這個樓層的欄從 %1 到 %2。請勿超出範圍。</translation>
    </message>
    <message>
        <source>This level’s rows run from %1 to %2. Stay within them.</source>
        <translation>這個樓層的列從 %1 到 %2。請勿超出範圍。</translation>
    </message>
    <message>
        <source>The width and the height must be at least 1.</source>
        <translation>寬度與高度至少必須為 1。</translation>
    </message>
    <message>
        <source>That would leave the level without cells. Delete the level instead.</source>
        <translation>這會讓樓層沒有任何格子。請改為刪除樓層。</translation>
    </message>
    <message>
        <source>That would make two parts of this level overlap, which stops the game loading the map.</source>
        <translation>這會讓這個樓層的兩個部分重疊，使遊戲無法載入地圖。</translation>
    </message>
    <message>
        <source>Give one creature’s name, without brackets or commas.</source>
        <translation>請輸入一種生物的名稱，不含括號或逗號。</translation>
    </message>
    <message>
        <source>The game knows no creature “%1”. If yours does, add the name to the world’s legend.</source>
        <translation>遊戲中沒有「%1」這種生物。若您的遊戲有，請將名稱加入世界的圖例。</translation>
    </message>
    <message>
        <source>The game knows no profession “%1”. If yours does, add the name to the world’s legend.</source>
        <translation>遊戲中沒有「%1」這種職業。若您的遊戲有，請將名稱加入世界的圖例。</translation>
    </message>
    <message>
        <source>In the list, a description cannot hold a comma, a bar or brackets.</source>
        <translation>清單中的描述不能含有逗號、直線或括號。</translation>
    </message>
    <message>
        <source>The game takes an x of 0 to mean anywhere on the level. Choose another column.</source>
        <translation>遊戲會把 x 為 0 視為樓層的任何位置。請選擇其他欄。</translation>
    </message>
    <message>
        <source>Nothing can stand at %1, %2. Choose open ground.</source>
        <translation>%1, %2 無法站立。請選擇空地。</translation>
    </message>
    <message>
        <source>Give the item’s number in the game’s database.</source>
        <translation>請輸入物品在遊戲資料庫中的編號。</translation>
    </message>
    <message>
        <source>Choose a creature, a boss or an artifact first.</source>
        <translation>請先選擇生物、首領或神器。</translation>
    </message>
    <message>
        <source>Artifact %1 lies on a cell that would be removed. Move it first.</source>
        <translation>神器 %1 位於將被移除的格子上。請先移動它。</translation>
    </message>
    <message>
        <source>Boss “%1” stands on a cell that would be removed. Move it first.</source>
        <translation>首領「%1」站在將被移除的格子上。請先移動它。</translation>
    </message>
    <message>
        <source>Worldjar follows players through at most %L1 levels.</source>
        <translation>Worldjar 最多追蹤玩家經過 %L1 個樓層。</translation>
    </message>
    <message>
        <source>Worldjar follows players over at most %L1 cells, and this map’s levels spread over more.</source>
        <translation>Worldjar 最多追蹤玩家經過 %L1 格，而這張地圖的樓層範圍更大。</translation>
    </message>
    <message>
        <source>This map has no level at z %1.</source>
        <translation>這張地圖在 z %1 沒有樓層。</translation>
    </message>
    <message>
        <source>There is no cell at %1. Choose open ground.</source>
        <translation>%1 沒有格子。請選擇空地。</translation>
    </message>
    <message>
        <source>Nobody can stand at %1: %2. Choose open ground.</source>
        <translation>%1 無法站立：%2。請選擇空地。</translation>
    </message>
    <message>
        <source>Damage is a fixed part plus a random part, such as 2+2.</source>
        <translation>傷害是固定值加上隨機值，例如 2+2。</translation>
    </message>
    <message>
        <source>Health and armour are whole numbers, up to %L1.</source>
        <translation>生命值與護甲須為整數，最大 %L1。</translation>
    </message>
    <message>
        <source>Exact for a fight to the death, one against one, with no healing. What is worn or wielded counts; what is held does not.</source>
        <translation>一對一、沒有治療、戰至死亡時的精確結果。穿戴或持用的裝備會計入，僅拿在手上的不計。</translation>
    </message>
    <message>
        <source>Health %1, armour %2, hits for %3 to %4</source>
        <translation>生命值 %1，護甲 %2，傷害 %3 到 %4</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>護甲</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>傷害 %1</translation>
    </message>
    <message>
        <source>armour %1</source>
        <translation>護甲 %1</translation>
    </message>
    <message>
        <source>It vetoes COMBAT, so it cannot be attacked.</source>
        <translation>牠否決 COMBAT，無法被攻擊。</translation>
    </message>
    <message>
        <source>%1 is pinned to a cell that would be removed. Move the pin first.</source>
        <translation>%1 釘選在將被移除的格子上。請先移動圖釘。</translation>
    </message>
    <message>
        <source>Give the stamp a name.</source>
        <translation>請為圖章命名。</translation>
    </message>
    <message>
        <source>A saved stamp holds at most %L1 cells.</source>
        <translation>儲存的圖章最多可有 %L1 格。</translation>
    </message>
    <message>
        <source>It starts where fighting is not allowed.</source>
        <translation>牠的起始位置禁止戰鬥。</translation>
    </message>
    <message>
        <source>No reset loads it at the start.</source>
        <translation>啟動時沒有任何重置會載入牠。</translation>
    </message>
    <message>
        <source>Its copies wear different things.</source>
        <translation>牠的各個副本穿戴不同的裝備。</translation>
    </message>
    <message>
        <source>Fighting strength</source>
        <translation>戰力</translation>
    </message>
    <message>
        <source>Its zone is disabled.</source>
        <translation>牠的區域已停用。</translation>
    </message>
    <message>
        <source>It is not placed anywhere.</source>
        <translation>牠未被放置在任何地方。</translation>
    </message>
    <message>
        <source>There are no zones or maps here. Choose a world’s folder, a zone or a map.</source>
        <translation>這裡沒有區域或地圖。請選擇世界的資料夾、區域或地圖。</translation>
    </message>
    <message>
        <source>An atlas for players</source>
        <translation>給玩家的圖集</translation>
    </message>
    <message>
        <source>An atlas for reviewers. It holds the world’s secrets.</source>
        <translation>給審閱者的圖集，內含這個世界的祕密。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>沒有相符的項目。</translation>
    </message>
    <message>
        <source>There are more. Add a word to narrow the search.</source>
        <translation>還有更多。請加一個字詞來縮小搜尋範圍。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>符合大小</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation>匯出已取消，沒有寫入任何內容。</translation>
    </message>
    <message>
        <source>There are no cells to draw.</source>
        <translation>沒有可繪製的格子。</translation>
    </message>
    <message>
        <source>%1: the name must end in .html.</source>
        <translation>%1：名稱必須以 .html 結尾。</translation>
    </message>
    <message>
        <source>Export Atlas</source>
        <translation>匯出圖集</translation>
    </message>
    <message>
        <source>&amp;Covers</source>
        <translation>範圍(&amp;C)</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>整個世界</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>只有 %1</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>標題(&amp;T)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>網頁 (*.html)</translation>
    </message>
    <message>
        <source>Open a world first.</source>
        <translation>請先開啟世界。</translation>
    </message>
    <message>
        <source>Writing the atlas…</source>
        <translation>正在寫入圖集…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已匯出 %1。</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 個樓層</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>樓層 %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>通往 %1</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>生物</translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n 個房間</numerusform>
        </translation>
    </message>
    <message>
        <source>How the zones join</source>
        <translation>區域如何相連</translation>
    </message>
    <message>
        <source>Mobiles</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Narratives</source>
        <translation>佈景</translation>
    </message>
    <message>
        <source>Shops</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>範本</translation>
    </message>
    <message>
        <source>%1; the game does not load it</source>
        <translation>%1；遊戲不會載入它</translation>
    </message>
    <message>
        <source>Resets, in order</source>
        <translation>重置（依順序）</translation>
    </message>
    <message>
        <source>Players start here</source>
        <translation>玩家從這裡開始</translation>
    </message>
    <message>
        <source>leads nowhere</source>
        <translation>沒有去處</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>祕密</translation>
    </message>
    <message>
        <source>door</source>
        <translation>門</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan of %1</source>
        <translation>%1 的平面圖</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>單向</translation>
    </message>
    <message>
        <source>Up or down</source>
        <translation>向上或向下</translation>
    </message>
    <message>
        <source>Into another zone</source>
        <translation>通往另一個區域</translation>
    </message>
    <message>
        <source>Kept from players</source>
        <translation>不讓玩家知道</translation>
    </message>
    <message>
        <source>Leads nowhere</source>
        <translation>沒有去處</translation>
    </message>
    <message>
        <source>This zone loads nothing yet. Add a command with the + button.</source>
        <translation>此區域還沒有載入任何東西。請用 + 按鈕新增指令。</translation>
    </message>
    <message>
        <source>One of these is a file and the other a folder. Name two files or two folders.</source>
        <translation>其中一個是檔案，另一個是資料夾。請指定兩個檔案或兩個資料夾。</translation>
    </message>
    <message>
        <source>Lists what differs between two files or two worlds, by record, field and cell.</source>
        <translation>依記錄、欄位和格子列出兩個檔案或兩個世界的差異。</translation>
    </message>
    <message>
        <source>Name the file to write, as in -o level.png or -o atlas.html.</source>
        <translation>請指定要寫入的檔案，例如 -o level.png 或 -o atlas.html。</translation>
    </message>
    <message>
        <source>Draws a map&apos;s level or a zone&apos;s exit graph as PNG or SVG, or writes an atlas as HTML.</source>
        <translation>將地圖樓層或區域的出口出口圖繪製為 PNG 或 SVG，或將圖集寫為 HTML。</translation>
    </message>
    <message>
        <source>The .png, .svg or .html file to write.</source>
        <translation>要寫入的 .png、.svg 或 .html 檔案。</translation>
    </message>
    <message>
        <source>%1: this is not a zone. Name a zone’s file or a world’s folder.</source>
        <translation>%1：這不是區域。請指定區域的檔案或世界的資料夾。</translation>
    </message>
    <message>
        <source>%1: there are no zones here. Name a zone’s file or a world’s folder.</source>
        <translation>%1：這裡沒有區域。請指定區域的檔案或世界的資料夾。</translation>
    </message>
    <message>
        <source>Lists slips in the text that players read. Exits 0 however many there are.</source>
        <translation>列出玩家會讀到的文字中的疏漏。無論多少，結束代碼都是 0。</translation>
    </message>
    <message>
        <source>There is no kind “%1”. Choose one of: %2.</source>
        <translation>沒有「%1」這個種類。請從下列選擇：%2。</translation>
    </message>
    <message>
        <source>Give some text to search for.</source>
        <translation>請提供要搜尋的文字。</translation>
    </message>
    <message>
        <source>Finds text in the records and maps of a world or a file, also across wrapped lines.</source>
        <translation>在世界或檔案的記錄與地圖中尋找文字，跨越折行也找得到。</translation>
    </message>
    <message>
        <source>TEXT is a regular expression.</source>
        <translation>TEXT 是規則運算式。</translation>
    </message>
    <message>
        <source>Tells capitals from small letters.</source>
        <translation>區分大小寫。</translation>
    </message>
    <message>
        <source>Finds only whole words.</source>
        <translation>只尋找完整的字詞。</translation>
    </message>
    <message>
        <source>Only in records of this kind, such as rooms, mobiles or items.</source>
        <translation>只在這個種類的記錄中，例如 rooms、mobiles 或 items。</translation>
    </message>
    <message>
        <source>Only in this field.</source>
        <translation>只在這個欄位中。</translation>
    </message>
    <message>
        <source>None of these records has a field “%1”. Choose from: %2.</source>
        <translation>這些記錄都沒有「%1」欄位。請從下列選擇：%2。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>沒有變更任何內容。</translation>
    </message>
    <message>
        <source>Give --kind rooms, mobiles or items, with any --fields. Or give --apply FILE.csv.</source>
        <translation>請提供 --kind rooms、mobiles 或 items，可加上 --fields；或提供 --apply FILE.csv。</translation>
    </message>
    <message>
        <source>%1: there is no zone here. Name a zone’s file, or a world’s folder.</source>
        <translation>%1：這裡沒有區域。請指定區域的檔案或世界的資料夾。</translation>
    </message>
    <message>
        <source>Which records: rooms, mobiles or items.</source>
        <translation>哪些記錄：rooms、mobiles 或 items。</translation>
    </message>
    <message>
        <source>The columns, or all.</source>
        <translation>各欄，或 all。</translation>
    </message>
    <message>
        <source>With --apply, only lists them.</source>
        <translation>與 --apply 併用時只列出它們。</translation>
    </message>
    <message>
        <source>%1: this is another game’s file, and nothing converts between games.</source>
        <translation>%1：這是另一個遊戲的檔案，遊戲之間無法轉換。</translation>
    </message>
    <message>
        <source>No exit can lead into another world, so any into these rooms become stubs.</source>
        <translation>出口無法通往另一個世界，因此通往這些房間的出口會變成懸空出口。</translation>
    </message>
    <message>
        <source>Name the zone that they go to, as in --to zones/caves.wrj.</source>
        <translation>請指定目的區域，例如 --to zones/caves.wrj。</translation>
    </message>
    <message>
        <source>Give the first new Ref, as in --from L10.</source>
        <translation>請提供第一個新的 Ref，例如 --from L10。</translation>
    </message>
    <message>
        <source>Says what would happen, and writes nothing.</source>
        <translation>說明會發生什麼，但不寫入任何內容。</translation>
    </message>
    <message>
        <source>The room there that takes mobiles and items.</source>
        <translation>該處用來放置生物和物品的房間。</translation>
    </message>
    <message>
        <source>Copies records with their contents, and prints each old and new Ref.</source>
        <translation>複製記錄及其內容，並輸出每個新舊 Ref。</translation>
    </message>
    <message>
        <source>Moves records to another zone, and keeps every way in and out working.</source>
        <translation>將記錄移到另一個區域，並讓每條進出的路保持暢通。</translation>
    </message>
    <message>
        <source>Numbers records in the order of their file, with their uses.</source>
        <translation>依檔案中的順序為記錄編號，並一併更新使用處。</translation>
    </message>
    <message>
        <source>The first new Ref.</source>
        <translation>第一個新的 Ref。</translation>
    </message>
    <message>
        <source>Joined to no other zone</source>
        <translation>未與其他區域相連</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>多個值</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>原為</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>變為</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>將變更的內容</translation>
    </message>
    <message>
        <source>Every exit and use will follow.</source>
        <translation>每個出口和使用處都會跟著更新。</translation>
    </message>
    <message>
        <source>What will change:</source>
        <translation>將變更的內容：</translation>
    </message>
    <message>
        <source>--%1 is only for pictures. Leave it out.</source>
        <translation>--%1 只適用於圖片。請省略它。</translation>
    </message>
    <message>
        <source>--title is only for an atlas, whose name ends in .html.</source>
        <translation>--title 只適用於名稱以 .html 結尾的圖集。</translation>
    </message>
    <message>
        <source>%1: name one zone or map for a picture, or end the name in .html for an atlas.</source>
        <translation>%1：要匯出圖片請指定一個區域或地圖；要匯出圖集請讓名稱以 .html 結尾。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln 個字詞</numerusform>
        </translation>
    </message>
    <message>
        <source>Write what players see.</source>
        <translation>請寫下玩家看到的景象。</translation>
    </message>
    <message>
        <source>Choose Flags</source>
        <translation>選擇旗標</translation>
    </message>
    <message>
        <source>Finding the fields…</source>
        <translation>正在尋找欄位…</translation>
    </message>
    <message>
        <source>Choose Columns</source>
        <translation>選擇欄</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>尋找欄位</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>略過的內容</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>匯入 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) will change.</source>
        <translation>
            <numerusform>將變更 %n 個儲存格。</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell will change.</source>
        <translation>不會變更任何儲存格。</translation>
    </message>
    <message>
        <source>These parts of the sheet will be left out.</source>
        <translation>工作表的這些部分會被略過。</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>匯入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Import the Rest</source>
        <translation>匯入其餘部分(&amp;I)</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>匯出表格</translation>
    </message>
    <message>
        <source>%1 is one of the world’s files. Choose another name.</source>
        <translation>%1 是這個世界的檔案之一。請選擇其他名稱。</translation>
    </message>
    <message>
        <source>Exporting the table…</source>
        <translation>正在匯出表格…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n row(s) to %1.</source>
        <translation>
            <numerusform>已將 %n 列匯出到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Table</source>
        <translation>匯入表格</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>正在讀取工作表…</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cell(s).</source>
        <translation>
            <numerusform>已變更 %n 個儲存格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>繼承而來</translation>
    </message>
    <message>
        <source>Inherited from %1</source>
        <translation>繼承自 %1</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新增(&amp;N)</translation>
    </message>
    <message>
        <source>A stub is an exit that leads nowhere yet. Players cannot take it.</source>
        <translation>懸空出口是還沒有去處的出口，玩家無法通行。</translation>
    </message>
    <message>
        <source>&amp;Keep Exits as Stubs</source>
        <translation>保留為懸空出口(&amp;K)</translation>
    </message>
    <message>
        <source>Delete Records</source>
        <translation>刪除記錄</translation>
    </message>
    <message>
        <source>key: %1</source>
        <translation>鑰匙：%1</translation>
    </message>
    <message>
        <source>A table cannot change a vnum, as its uses must follow. Use Renumber.</source>
        <translation>表格無法變更 vnum，因為使用處必須跟著變更。請使用「重新編號」。</translation>
    </message>
    <message>
        <source>The text on the clipboard is not a whole record at line %1. Copy records of one kind, each from its # line to its end.</source>
        <translation>剪貼簿的文字在第 %1 行不是完整的記錄。請複製同一種類的記錄，每筆都從 # 行到結尾。</translation>
    </message>
    <message>
        <source>The clipboard holds no records. Copy some first, here or in a text editor.</source>
        <translation>剪貼簿中沒有記錄。請先在這裡或文字編輯器中複製。</translation>
    </message>
    <message>
        <source>The limits of these rise wherever they load, so that the copies load too: %1.</source>
        <translation>這些項目在各載入處的上限會提高，好讓副本也能載入：%1。</translation>
    </message>
    <message>
        <source>The copy of %1 loads nowhere and holds nothing yet. Paste it into a room to bring what it holds.</source>
        <translation>%1 的副本不會在任何地方載入，也還沒有內容。請貼到房間中，以帶上它持有的東西。</translation>
    </message>
    <message>
        <source>%1: the exit to %2 cannot lead there, and becomes a stub.</source>
        <translation>%1：往 %2 的出口無法通往該處，會變成懸空出口。</translation>
    </message>
    <message>
        <source>%1 names %2, which does not come along.</source>
        <translation>%1 提到 %2，但它不會一起帶過來。</translation>
    </message>
    <message>
        <source>The script %1 is left as it is, and may mean an old vnum by %2.</source>
        <translation>指令碼 %1 保持不變，其中的 %2 可能指舊的 vnum。</translation>
    </message>
    <message>
        <source>Immortal or frozen players start in room %1. Change that to %2 in etc/config.</source>
        <translation>管理員或被凍結的玩家從房間 %1 開始。請在 etc/config 中改為 %2。</translation>
    </message>
    <message>
        <source>Players’ saved belongings and the server’s special procedures keep the old vnums.</source>
        <translation>玩家已儲存的物品和伺服器的特殊程序仍使用舊的 vnum。</translation>
    </message>
    <message>
        <source>Vnums in this game’s own additions to the format are left as they are.</source>
        <translation>此遊戲自行擴充的格式中的 vnum 保持不變。</translation>
    </message>
    <message>
        <source>%1 resets at other times or has other flags, and these rooms will follow it.</source>
        <translation>%1 的重置時間或旗標不同，這些房間會改依它的設定。</translation>
    </message>
    <message>
        <source>Some vnums are out of order already, and after this the server could not find %1. Sort that file, from Problems.</source>
        <translation>有些 vnum 的順序已經錯亂，此後伺服器會找不到 %1。請從「問題」將該檔案排序。</translation>
    </message>
    <message>
        <source>%1 is not in its index, so the server never loads it.</source>
        <translation>%1 不在索引中，伺服器不會載入它。</translation>
    </message>
    <message>
        <source>Only %1 vnums are free from %2 to the end of the zone, and this takes %3. Start lower, or widen the zone’s range.</source>
        <translation>從 %2 到區域結尾只有 %1 個 vnum 可用，但需要 %3 個。請從較小的數字開始，或擴大區域的範圍。</translation>
    </message>
    <message>
        <source>These are in use, and are stepped over: %1.</source>
        <translation>這些已在使用中，會被跳過：%1。</translation>
    </message>
    <message>
        <source>The resets of these rooms stay in the old zone and work from there, as their chains or limits would load other things elsewhere: %1.</source>
        <translation>這些房間的重置會留在舊區域並從那裡生效，因為它們的連鎖或上限在別處會載入不同的東西：%1。</translation>
    </message>
    <message>
        <source>Zone %1 has room for %2 more in its .%3 file, and this takes %4. Widen the zone’s range, or choose another zone.</source>
        <translation>區域 %1 的 .%3 檔案還能容納 %2 筆，但需要 %4 筆。請擴大區域的範圍，或選擇其他區域。</translation>
    </message>
    <message>
        <source>An atlas’s title.</source>
        <translation>圖集的標題。</translation>
    </message>
    <message>
        <source>Spelling was not checked, as there is no dictionary for %1. Install Hunspell’s, or choose another language.</source>
        <translation>沒有 %1 的字典，因此未檢查拼字。請安裝 Hunspell 字典，或選擇其他語言。</translation>
    </message>
    <message>
        <source>The text leads %1, but this room has no exits.</source>
        <translation>文字指向 %1，但這個房間沒有出口。</translation>
    </message>
    <message>
        <source>The text leads %1, but no exit does. The exits are: %2.</source>
        <translation>文字指向 %1，但沒有出口通往該方向。現有出口：%2。</translation>
    </message>
    <message>
        <source>The text says that there is no other way out, but exits also lead: %1.</source>
        <translation>文字說沒有其他出路，但還有出口通往：%1。</translation>
    </message>
    <message>
        <source>The text has changed since it was proofread. Proofread it again.</source>
        <translation>文字在校對之後已變更。請重新校對。</translation>
    </message>
    <message>
        <source>Missing Descriptions</source>
        <translation>缺少的描述</translation>
    </message>
    <message>
        <source>Identical Descriptions</source>
        <translation>相同的描述</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>拼字</translation>
    </message>
    <message>
        <source>Doubled Words</source>
        <translation>重複的字詞</translation>
    </message>
    <message>
        <source>Wrong Directions</source>
        <translation>錯誤的方向</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the same description as %2 and %n more.</source>
        <translation>
            <numerusform>%1 的描述與 %2 及另外 %n 個相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the same description as %2.</source>
        <translation>%1 的描述與 %2 相同。</translation>
    </message>
    <message>
        <source>“%1” is written twice.</source>
        <translation>「%1」寫了兩次。</translation>
    </message>
    <message>
        <source>There is no description. Write what players see.</source>
        <translation>沒有描述。請寫下玩家看到的景象。</translation>
    </message>
    <message>
        <source>This reads like a placeholder. Write what players see.</source>
        <translation>這看起來像暫代文字。請寫下玩家看到的景象。</translation>
    </message>
    <message>
        <source>“%1” is not in the dictionary.</source>
        <translation>字典中沒有「%1」。</translation>
    </message>
    <message>
        <source>“%1” and many other words here are not in the dictionary. Is this another language?</source>
        <translation>字典中沒有「%1」及這裡的許多其他字詞。這是另一種語言嗎？</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格數</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) at %1, %2</source>
        <translation>
            <numerusform>%1, %2 處的 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>only white space</source>
        <translation>只有空白</translation>
    </message>
    <message>
        <source>Git’s last commit holds none of this world’s files. Commit them first.</source>
        <translation>git 上次提交不含這個世界的任何檔案。請先提交它們。</translation>
    </message>
    <message>
        <source>no last %% and no line ending</source>
        <translation>沒有最後的 %%，也沒有行尾</translation>
    </message>
    <message>
        <source>no last %%</source>
        <translation>沒有最後的 %%</translation>
    </message>
    <message>
        <source>no line ending</source>
        <translation>沒有行尾</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>無</translation>
    </message>
    <message>
        <source>present</source>
        <translation>有</translation>
    </message>
    <message>
        <source>Byte-order mark</source>
        <translation>位元組順序記號</translation>
    </message>
    <message>
        <source>Line endings</source>
        <translation>行尾字元</translation>
    </message>
    <message>
        <source>End of the file</source>
        <translation>檔案結尾</translation>
    </message>
    <message>
        <source>%1×%2 at %3, %4</source>
        <translation>%3, %4 處的 %1×%2</translation>
    </message>
    <message>
        <source>Comments and layout</source>
        <translation>註解與排版</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>標頭</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Between records</source>
        <translation>記錄之間</translation>
    </message>
    <message>
        <source>%1 (as written)</source>
        <translation>%1（原樣）</translation>
    </message>
    <message>
        <source>Nothing was changed. %1: %2</source>
        <translation>沒有變更任何內容。%1：%2</translation>
    </message>
    <message>
        <source>Two columns are headed “%1”. Delete one.</source>
        <translation>有兩欄的標題都是「%1」。請刪除其中一欄。</translation>
    </message>
    <message>
        <source>No record here has a field “%1”. Correct the heading, or delete the column.</source>
        <translation>這裡沒有記錄具有「%1」欄位。請更正標題，或刪除該欄。</translation>
    </message>
    <message>
        <source>No record here has a field “%1”, and its column is empty.</source>
        <translation>這裡沒有記錄具有「%1」欄位，而且該欄是空的。</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, and no heading. Give it one, or delete it.</source>
        <translation>第 %1 欄含有「%2」，卻沒有標題。請加上標題，或刪除該欄。</translation>
    </message>
    <message>
        <source>This row ends before its %1. Put the cell back, even if it is to be empty.</source>
        <translation>此列在 %1 之前就結束了。即使要留空，也請補回該儲存格。</translation>
    </message>
    <message>
        <source>Row %1 is also for %2, and differs. Delete one of them.</source>
        <translation>第 %1 列也是 %2 的資料，且內容不同。請刪除其中一列。</translation>
    </message>
    <message>
        <source>%1 holds the spreadsheet’s error %2. Type an apostrophe before text that looks like a formula.</source>
        <translation>%1 含有試算表的錯誤 %2。請在看起來像公式的文字前加上單引號。</translation>
    </message>
    <message>
        <source>%1 has a ? in place of a character that was lost in saving. Save the sheet as CSV UTF-8.</source>
        <translation>%1 中有個 ? 取代了儲存時遺失的字元。請將工作表存為 CSV UTF-8。</translation>
    </message>
    <message>
        <source>The other cells cannot all be set either. %1</source>
        <translation>其餘的儲存格也無法全部設定。%1</translation>
    </message>
    <message>
        <source>There is no zone file “%1” here. Correct it, or delete the row.</source>
        <translation>這裡沒有區域檔案「%1」。請更正，或刪除該列。</translation>
    </message>
    <message>
        <source>Several files are called “%1”. Give its folder too.</source>
        <translation>有多個檔案名為「%1」。請一併提供資料夾。</translation>
    </message>
    <message>
        <source>This row has no ref. A sheet changes records, and cannot add them.</source>
        <translation>此列沒有 ref。工作表只能變更記錄，不能新增。</translation>
    </message>
    <message>
        <source>“%1” could mean several records. Give its file and ref as they were exported.</source>
        <translation>「%1」可能指多筆記錄。請依匯出時的樣子提供 file 和 ref。</translation>
    </message>
    <message>
        <source>There is no room, mobile or item “%1”. Correct its ref, or delete the row.</source>
        <translation>沒有「%1」這個房間、生物或物品。請更正 ref，或刪除該列。</translation>
    </message>
    <message>
        <source>A cell starts with a quotation mark that is never closed. Close it, or save the sheet again.</source>
        <translation>有儲存格以引號開頭卻沒有結束。請補上引號，或重新儲存工作表。</translation>
    </message>
    <message>
        <source>A cell goes on after its closing quotation mark. Put the whole cell in quotation marks, and double those inside it.</source>
        <translation>有儲存格在結束引號之後還有內容。請用引號括住整個儲存格，並將其中的引號寫兩次。</translation>
    </message>
    <message>
        <source>This is a workbook. Save the sheet as CSV first.</source>
        <translation>這是活頁簿。請先將工作表存為 CSV。</translation>
    </message>
    <message>
        <source>No row of headings has “%1” and a field. Start from a table that Worldjar exported, and keep its first row.</source>
        <translation>沒有任何標題列同時含有「%1」和欄位。請從 Worldjar 匯出的表格開始，並保留第一列。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>barred to players</source>
        <translation>玩家無法通行</translation>
    </message>
    <message>
        <source>%1 must be yes or no.</source>
        <translation>%1 必須是 yes 或 no。</translation>
    </message>
    <message>
        <source>%1 must be one of: %2.</source>
        <translation>%1 必須是下列之一：%2。</translation>
    </message>
    <message>
        <source>A table cannot change a Ref, as its uses must follow. Use Rename Ref.</source>
        <translation>表格無法變更 Ref，因為使用處必須跟著變更。請使用「重新命名 Ref」。</translation>
    </message>
    <message>
        <source>%1 is taken out of %2.</source>
        <translation>%1 會從 %2 中取出。</translation>
    </message>
    <message>
        <source>These are also in places that stay, so each zone will have its own: %1.</source>
        <translation>這些也在留下的地方，因此每個區域會各有一份：%1。</translation>
    </message>
    <message>
        <source>These stay, and get their own copy of what they inherit from those that go: %1.</source>
        <translation>這些會留下，並各自取得一份原本繼承自移走記錄的內容：%1。</translation>
    </message>
    <message>
        <source>The game skips %1, so players will no longer find these.</source>
        <translation>遊戲會略過 %1，玩家將再也找不到這些。</translation>
    </message>
    <message>
        <source>The game skips %1, so links into it will not work.</source>
        <translation>遊戲會略過 %1，通往它的連結不會生效。</translation>
    </message>
    <message>
        <source>The text on the clipboard is not a record at line %1. Each needs a Ref or a Name among its first lines, and a line of %% after it.</source>
        <translation>剪貼簿的文字在第 %1 行不是記錄。每筆記錄的開頭幾行要有 Ref 或 Name，之後要有一行 %%。</translation>
    </message>
    <message>
        <source>Give a Ref that ends in a number, such as L10, of letters, digits, _ and -.</source>
        <translation>請提供由字母、數字、_ 和 - 組成且以數字結尾的 Ref，例如 L10。</translation>
    </message>
    <message>
        <source>%1 and %2 are in different folders, so no link can join them. Copy the records instead.</source>
        <translation>%1 和 %2 位於不同的資料夾，無法以連結相連。請改為複製記錄。</translation>
    </message>
    <message>
        <source>Select records of one zone.</source>
        <translation>請選取同一個區域的記錄。</translation>
    </message>
    <message>
        <source>%1 has no header, so the game would skip these records. Give it one first.</source>
        <translation>%1 沒有標頭，遊戲會略過這些記錄。請先加上標頭。</translation>
    </message>
    <message>
        <source>This move would add an error.</source>
        <translation>這次移動會增加錯誤。</translation>
    </message>
    <message>
        <source>This adds an error.</source>
        <translation>這會增加一個錯誤。</translation>
    </message>
    <message>
        <source>%1: the exit %2 cannot lead to %3, and becomes a stub.</source>
        <translation>%1：出口 %2 無法通往 %3，會變成懸空出口。</translation>
    </message>
    <message>
        <source>%1: the door %2 comes along but is not placed, as the room beyond it does not.</source>
        <translation>%1：門 %2 會一起帶過來但不會放置，因為門後的房間沒有一起過來。</translation>
    </message>
    <message>
        <source>%1: the exit %2 will lead to this zone’s %3.</source>
        <translation>%1：出口 %2 將通往此區域的 %3。</translation>
    </message>
    <message>
        <source>What the records inherit from %1 is written out, and will no longer follow.</source>
        <translation>記錄繼承自 %1 的內容會直接寫出，之後不再跟著變更。</translation>
    </message>
    <message>
        <source>Main floor</source>
        <translation>主樓層</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>樓層 %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>This pattern has too many ways to match. Simplify it: a repeat inside a repeat, such as (a+)+, is the usual cause.</source>
        <translation>此樣式的比對方式太多。請簡化它：常見原因是重複之中又有重複，例如 (a+)+。</translation>
    </message>
    <message>
        <source>The pattern has no group %1. Put ( and ) round what it should stand for, or \ before the %2 to write it as it is.</source>
        <translation>樣式中沒有群組 %1。請用 ( 和 ) 括住它要代表的部分，或在 %2 前加上 \ 以照原樣寫入。</translation>
    </message>
    <message>
        <source>The regular expression is wrong near character %1: %2. To find a sign such as ( or * itself, put \ before it.</source>
        <translation>規則運算式在第 %1 個字元附近有誤：%2。要尋找 ( 或 * 這類符號本身，請在前面加上 \。</translation>
    </message>
    <message>
        <source>Records can be copied and moved only in zones. Open a zone, or use the source.</source>
        <translation>只能在區域中複製和移動記錄。請開啟區域，或使用原始碼。</translation>
    </message>
    <message>
        <source>Select some rooms, mobiles or items first. A zone’s header stays where it is.</source>
        <translation>請先選取房間、生物或物品。區域的標頭會留在原處。</translation>
    </message>
    <message>
        <source>These records are in this zone already. Choose another zone.</source>
        <translation>這些記錄已在此區域中。請選擇其他區域。</translation>
    </message>
    <message>
        <source>This is too much text to paste. Paste it in parts.</source>
        <translation>文字太多，無法貼上。請分批貼上。</translation>
    </message>
    <message>
        <source>Select records of one kind, such as only rooms.</source>
        <translation>請選取同一種類的記錄，例如只選房間。</translation>
    </message>
    <message>
        <source>Players can reach nothing here. Mark where they start, and see that the zone is enabled.</source>
        <translation>玩家無法到達這裡的任何地方。請標記他們的起點，並確認區域已啟用。</translation>
    </message>
    <message>
        <source>An atlas is one web page. Reviewers get everything. Players get only the places that they can reach without finding a secret, and what is in plain sight there. The next step shows what is left out.</source>
        <translation>圖集是單一網頁。審閱者會得到全部內容。玩家只會得到不必發現祕密就能到達的地點，以及那裡一眼可見的東西。下一步會顯示省略了什麼。</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合併…</translation>
    </message>
    <message>
        <source>Open the world in Worldjar to merge it back.</source>
        <translation>請在 Worldjar 中開啟世界，將它合併回來。</translation>
    </message>
    <message>
        <source>%1: this file is part of a save that was cut short. Run “worldjar-cli recover” first.</source>
        <translation>%1：此檔案屬於一次中斷的儲存。請先執行「worldjar-cli recover」。</translation>
    </message>
    <message>
        <source>%1 would change too, and it leads out of the world, to %2. Nothing was written. To allow that, add --follow-links.</source>
        <translation>%1 也會被變更，而它指向世界以外的 %2。未寫入任何內容。若要允許，請加上 --follow-links。</translation>
    </message>
    <message>
        <source>To finish this save or take it back, run “worldjar-cli recover”.</source>
        <translation>若要完成或撤回這次儲存，請執行「worldjar-cli recover」。</translation>
    </message>
    <message>
        <source>Git’s merge is not right yet. Open the world in Worldjar, or run “worldjar-cli git finish”.</source>
        <translation>Git 的合併結果還不正確。請在 Worldjar 中開啟世界，或執行「worldjar-cli git finish」。</translation>
    </message>
    <message>
        <source>This world has clashes that are not settled. Open it in Worldjar to settle them.</source>
        <translation>這個世界有尚未解決的衝突。請在 Worldjar 中開啟並解決。</translation>
    </message>
    <message>
        <source>Has git merge this world’s files with Worldjar.</source>
        <translation>讓 git 使用 Worldjar 合併這個世界的檔案。</translation>
    </message>
    <message>
        <source>Finishes a merge that git stopped at, and tells git so. Exits 1 on a clash.</source>
        <translation>完成 git 中途停下的合併，並通知 git。若有衝突，結束代碼為 1。</translation>
    </message>
    <message>
        <source>Only lists the clashes and the files to change. Exits 1 if there is a merge to finish.</source>
        <translation>只列出衝突與要變更的檔案。若有尚待完成的合併，結束代碼為 1。</translation>
    </message>
    <message>
        <source>Exits 1 if git would rebase this world wrongly without stopping.</source>
        <translation>若 git 對這個世界的 rebase 會出錯卻不停下，結束代碼為 1。</translation>
    </message>
    <message>
        <source>On a map, a spoiler takes --level=Z, and a start takes --at=X,Y,Z.</source>
        <translation>在地圖上，劇透需要 --level=Z，起點需要 --at=X,Y,Z。</translation>
    </message>
    <message>
        <source>Name a zone’s file, with any rooms, or a map with --level or --at.</source>
        <translation>請指定區域的檔案（可附上房間），或指定地圖並加上 --level 或 --at。</translation>
    </message>
    <message>
        <source>This zone has no header to mark. Name its rooms.</source>
        <translation>此區域沒有可標記的標頭。請指定它的房間。</translation>
    </message>
    <message>
        <source>There is no record %1. Check the Ref, and the file.</source>
        <translation>沒有記錄 %1。請檢查 Ref 與檔案。</translation>
    </message>
    <message>
        <source>Give --as spoiler, --as start or --as none.</source>
        <translation>請指定 --as spoiler、--as start 或 --as none。</translation>
    </message>
    <message>
        <source>Marks rooms, a zone or levels as spoilers, or says where players start.</source>
        <translation>將房間、區域或樓層標記為劇透，或指定玩家的起點。</translation>
    </message>
    <message>
        <source>spoiler, start, or none to take the marks away.</source>
        <translation>spoiler、start，或用 none 移除標記。</translation>
    </message>
    <message>
        <source>A map’s level, or several with commas.</source>
        <translation>地圖的樓層；多個樓層以逗號分隔。</translation>
    </message>
    <message>
        <source>The cell of a map where players start.</source>
        <translation>地圖上作為玩家起點的格子。</translation>
    </message>
    <message>
        <source>%1: this is not a folder. Name three folders, or three files.</source>
        <translation>%1：這不是資料夾。請指定三個資料夾或三個檔案。</translation>
    </message>
    <message>
        <source>Merges three folders, or three files as git’s merge driver, into OURS. Exits 1 on a clash.</source>
        <translation>將三個資料夾合併到 OURS，或作為 git 合併驅動程式合併三個檔案。若有衝突，結束代碼為 1。</translation>
    </message>
    <message>
        <source>%1: theirs differs, but it is not one of the world’s files, so it was left alone.</source>
        <translation>%1：對方的版本不同，但它不是世界的檔案，因此維持不變。</translation>
    </message>
    <message>
        <source>Settles every clash for this side: ours or theirs.</source>
        <translation>所有衝突都以這一邊為準：ours 或 theirs。</translation>
    </message>
    <message>
        <source>--prefer takes ours or theirs.</source>
        <translation>--prefer 只接受 ours 或 theirs。</translation>
    </message>
    <message>
        <source>Clashes in all: %1. Open the world in Worldjar to settle each, or run this again with --prefer ours or --prefer theirs.</source>
        <translation>衝突總數：%1。請在 Worldjar 中開啟世界逐一解決，或加上 --prefer ours 或 --prefer theirs 再執行一次。</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已儲存</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未儲存</translation>
    </message>
    <message>
        <source>half written</source>
        <translation>寫入到一半</translation>
    </message>
    <message>
        <source>changed since</source>
        <translation>之後已變更</translation>
    </message>
    <message>
        <source>Give only one of --finish, --take-back and --keep.</source>
        <translation>--finish、--take-back 與 --keep 只能指定其中之一。</translation>
    </message>
    <message>
        <source>No save was cut short.</source>
        <translation>沒有中斷的儲存。</translation>
    </message>
    <message>
        <source>Add --finish, --take-back or --keep.</source>
        <translation>請加上 --finish、--take-back 或 --keep。</translation>
    </message>
    <message>
        <source>A save in %1 was cut short. To finish it or take it back, run “worldjar-cli recover”.</source>
        <translation>%1 中有一次儲存中斷了。若要完成或撤回，請執行「worldjar-cli recover」。</translation>
    </message>
    <message>
        <source>Lists the files of a save that was cut short, or settles it.</source>
        <translation>列出中斷的儲存所涉及的檔案，或加以處理。</translation>
    </message>
    <message>
        <source>Writes the files that are left.</source>
        <translation>寫入剩下的檔案。</translation>
    </message>
    <message>
        <source>Puts back those that were written.</source>
        <translation>還原已寫入的檔案。</translation>
    </message>
    <message>
        <source>Leaves the files as they are, and forgets the save.</source>
        <translation>讓檔案維持現狀，並捨棄這次儲存。</translation>
    </message>
    <message>
        <source>%1:%2: %3 was “%4”, and is now “%5” here and “%6” in the sheet.</source>
        <translation>%1:%2: %3 原為「%4」，現在此處是「%5」，工作表中是「%6」。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed on both sides, and stayed as here. Choose with --prefer ours or --prefer theirs.</source>
        <translation>
            <numerusform>有 %n 個儲存格兩邊都變更了，已維持此處的內容。請用 --prefer ours 或 --prefer theirs 選擇。</numerusform>
        </translation>
    </message>
    <message>
        <source>Prints a zone&apos;s or a world&apos;s records as CSV, or sets the cells edited in such a sheet.</source>
        <translation>以 CSV 印出區域或世界的記錄，或套用這類工作表中編輯過的儲存格。</translation>
    </message>
    <message>
        <source>Writes the sheet to a file, for a spreadsheet.</source>
        <translation>將工作表寫入檔案，供試算表使用。</translation>
    </message>
    <message>
        <source>Sets the cells that were edited, and lists them.</source>
        <translation>套用並列出編輯過的儲存格。</translation>
    </message>
    <message>
        <source>Where both changed a cell: ours is the world, and theirs the sheet.</source>
        <translation>兩邊都變更了同一儲存格時：ours 是世界，theirs 是工作表。</translation>
    </message>
    <message>
        <source>%1 has secrets, and does not say on which side of them players start. Mark a start, or give one with --from=X,Y,Z.</source>
        <translation>%1 含有祕密，卻沒有指明玩家從哪一側開始。請標記起點，或用 --from=X,Y,Z 指定。</translation>
    </message>
    <message>
        <source>Players can get to none of that without passing a secret or a spoiler. If they can, mark where they arrive.</source>
        <translation>玩家不經過祕密或劇透，就無法到達其中任何地方。若其實可以，請標記他們抵達的位置。</translation>
    </message>
    <message>
        <source>What Players Get</source>
        <translation>玩家會得到的內容</translation>
    </message>
    <message>
        <source>Players get what they can walk to from a start without passing a secret or a spoiler. Where a map begins, or a script or a portal takes them, mark a start.</source>
        <translation>玩家會得到從起點出發、不經過祕密或劇透就能走到的地方。請在地圖開始之處，或腳本、傳送門將他們送達之處標記起點。</translation>
    </message>
    <message>
        <source>Zones, rooms and levels</source>
        <translation>區域、房間與樓層</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地點</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>標記</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>省略</translation>
    </message>
    <message>
        <source>The level’s ground, in red where it is left out</source>
        <translation>樓層的地面，省略的部分以紅色顯示</translation>
    </message>
    <message>
        <source>Players would get nothing. Choose a room or a level, and tick “Players start here”.</source>
        <translation>玩家將得不到任何內容。請選擇房間或樓層，並勾選「玩家從這裡開始」。</translation>
    </message>
    <message>
        <source>Finding what players get…</source>
        <translation>正在找出玩家會得到的內容…</translation>
    </message>
    <message>
        <source>Spoiler</source>
        <translation>劇透</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Remove Lost Marks</source>
        <translation>移除失效的標記</translation>
    </message>
    <message>
        <source>Start on Level %1</source>
        <translation>樓層 %1 的起點</translation>
    </message>
    <message>
        <source>&amp;Cell, as x,y</source>
        <translation>格子，格式為 x,y(&amp;C)</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>For several, put semicolons between them.</source>
        <translation>若有多個，請以分號分隔。</translation>
    </message>
    <message>
        <source>Give x and y with a comma between them, as in 12,3.</source>
        <translation>請以逗號分隔 x 與 y，例如 12,3。</translation>
    </message>
    <message>
        <source>A &amp;spoiler</source>
        <translation>劇透(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Players start here</source>
        <translation>玩家從這裡開始(&amp;P)</translation>
    </message>
    <message>
        <source>List only what is &amp;left out</source>
        <translation>只列出省略的項目(&amp;L)</translation>
    </message>
    <message>
        <source>Mark for Players</source>
        <translation>為玩家標記</translation>
    </message>
    <message>
        <source>No new room was dug. Press Enter to rename %1, or Esc for the graph’s keys.</source>
        <translation>沒有挖出新房間。按 Enter 可重新命名 %1，按 Esc 可使用出口圖的按鍵。</translation>
    </message>
    <message>
        <source>A players’ picture disguises secret doors and traps, and leaves out spawns and what lies only behind a secret. The next step shows what that is.</source>
        <translation>給玩家的圖片會偽裝暗門與陷阱，並省略生成設定以及只能經由祕密到達的地方。下一步會顯示這些內容。</translation>
    </message>
    <message>
        <source>Rooms left out: %1. Levels left out, in whole or in part: %2. --dry-run lists them.</source>
        <translation>省略的房間：%1。全部或部分省略的樓層：%2。--dry-run 可列出它們。</translation>
    </message>
    <message>
        <source>--dry-run lists what --player leaves out. Give both.</source>
        <translation>--dry-run 會列出 --player 省略的內容。請同時指定兩者。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 個檔案</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before you saved %2</source>
        <translation>%1，您儲存 %2 之前</translation>
    </message>
    <message>
        <source>%1, before another program wrote %2</source>
        <translation>%1，其他程式寫入 %2 之前</translation>
    </message>
    <message>
        <source>%1: file</source>
        <translation>%1：檔案</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>您的變更</translation>
    </message>
    <message>
        <source>Changes on disk</source>
        <translation>磁碟上的變更</translation>
    </message>
    <message>
        <source>Leave the save half done?</source>
        <translation>要讓儲存停在一半嗎？</translation>
    </message>
    <message>
        <source>It cannot be finished or taken back afterwards. Look at Problems for what it broke.</source>
        <translation>之後將無法完成或撤回。請在「問題」中查看它造成的損壞。</translation>
    </message>
    <message>
        <source>&amp;Leave It</source>
        <translation>維持現狀(&amp;L)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在儲存…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Keep as It Is…</source>
        <translation>維持現狀…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍後</translation>
    </message>
    <message>
        <source>A save in %1 was cut short: %2.</source>
        <translation>%1 中有一次儲存中斷了：%2。</translation>
    </message>
    <message>
        <source>This pattern has too many ways to match. Simplify it.</source>
        <translation>此樣式的比對方式太多。請加以簡化。</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>已合併</translation>
    </message>
    <message>
        <source>Changed here too</source>
        <translation>此處也有變更</translation>
    </message>
    <message numerus="yes">
        <source>You will be asked to settle %n clash(es).</source>
        <translation>
            <numerusform>接著會請您解決 %n 個衝突。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tick &amp;all</source>
        <translation>全部勾選(&amp;A)</translation>
    </message>
    <message>
        <source>the sheet</source>
        <translation>工作表</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is new in the sheet’s %n row(s).</source>
        <translation>
            <numerusform>工作表的 %n 列中沒有新內容。</numerusform>
        </translation>
    </message>
    <message>
        <source>Git merging is set up</source>
        <translation>已設定 Git 合併</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Set Up &amp;Git Merging</source>
        <translation>設定 Git 合併(&amp;G)</translation>
    </message>
    <message>
        <source>the other program</source>
        <translation>其他程式</translation>
    </message>
    <message>
        <source>Changing this also changes %1.</source>
        <translation>變更此項也會變更 %1。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>還有 %1 個。</translation>
    </message>
    <message>
        <source>Players cannot get it.</source>
        <translation>玩家無法取得。</translation>
    </message>
    <message>
        <source>the other branch</source>
        <translation>另一個分支</translation>
    </message>
    <message>
        <source>The repository lacks some files of a commit. Fetch them with git.</source>
        <translation>儲存庫缺少某次提交的部分檔案。請用 git 擷取。</translation>
    </message>
    <message>
        <source>There is no commit to compare with. %1</source>
        <translation>沒有可供比較的提交。%1</translation>
    </message>
    <message>
        <source>Open the world in Worldjar to finish this merge, which must also change %1.</source>
        <translation>請在 Worldjar 中開啟世界以完成這次合併，它還必須變更 %1。</translation>
    </message>
    <message>
        <source>Check the other files that name these. %1</source>
        <translation>請檢查提到這些記錄的其他檔案。%1</translation>
    </message>
    <message>
        <source>Check what one side newly names, as the other may have renumbered or moved it: %1.</source>
        <translation>請檢查其中一邊新提到的項目，因為另一邊可能已將它重新編號或移動：%1。</translation>
    </message>
    <message>
        <source>A rebase would get %1 wrong without stopping, as the other side has moved or deleted what it names. Merge instead, as with “git pull --no-rebase”.</source>
        <translation>rebase 會弄錯 %1 卻不停下，因為另一邊已移動或刪除它提到的項目。請改用合併，例如「git pull --no-rebase」。</translation>
    </message>
    <message>
        <source>The two sides have no one version that both began from.</source>
        <translation>兩邊沒有唯一的共同起始版本。</translation>
    </message>
    <message>
        <source>Git stores this world’s files through a filter, so they cannot be read.</source>
        <translation>Git 透過篩選器儲存這個世界的檔案，因此無法讀取。</translation>
    </message>
    <message>
        <source>Git could not be started. Install it, and try again.</source>
        <translation>無法啟動 Git。請安裝後再試一次。</translation>
    </message>
    <message>
        <source>Git says: %1</source>
        <translation>Git 回報：%1</translation>
    </message>
    <message>
        <source>Git now merges this world’s files with Worldjar, in %1. Each clone needs this once.</source>
        <translation>在 %1 中，Git 現在會使用 Worldjar 合併這個世界的檔案。每個複製的儲存庫都需要設定一次。</translation>
    </message>
    <message>
        <source>This repository has hooks of its own, which were left alone. So merge with “git pull --no-commit”, and open the world before you commit.</source>
        <translation>此儲存庫有自己的掛鉤，已維持不變。因此請用「git pull --no-commit」合併，並在提交前開啟世界。</translation>
    </message>
    <message>
        <source>This world is in no git repository that can be used. %1</source>
        <translation>這個世界不在可用的 git 儲存庫中。%1</translation>
    </message>
    <message>
        <source>Run “%1” to finish.</source>
        <translation>請執行「%1」以完成。</translation>
    </message>
    <message>
        <source>Git has kept the stash. Run “%1” once you no longer need it.</source>
        <translation>Git 保留了 stash。不再需要時，請執行「%1」。</translation>
    </message>
    <message>
        <source>%1 is not settled and saved yet.</source>
        <translation>%1 尚未解決衝突並儲存。</translation>
    </message>
    <message>
        <source>Shift of the level</source>
        <translation>樓層的平移</translation>
    </message>
    <message>
        <source>Both inserted or deleted some here.</source>
        <translation>兩邊都在此處插入或刪除了一些。</translation>
    </message>
    <message>
        <source>You deleted cells that they changed.</source>
        <translation>您刪除了對方變更過的格子。</translation>
    </message>
    <message>
        <source>They deleted cells that you changed.</source>
        <translation>對方刪除了您變更過的格子。</translation>
    </message>
    <message>
        <source>One side moved these cells, and the other changed them or placed something on them.</source>
        <translation>一邊移動了這些格子，另一邊則變更了它們或在上面放了東西。</translation>
    </message>
    <message>
        <source>Both changed these cells.</source>
        <translation>兩邊都變更了這些格子。</translation>
    </message>
    <message>
        <source>One side reshaped the level here, so it is unclear where the other’s change belongs.</source>
        <translation>一邊在此處調整了樓層的形狀，因此無法確定另一邊的變更該放在哪裡。</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>They deleted this level, and you changed it.</source>
        <translation>對方刪除了此樓層，而您變更了它。</translation>
    </message>
    <message>
        <source>You deleted this level, and they changed it.</source>
        <translation>您刪除了此樓層，而對方變更了它。</translation>
    </message>
    <message>
        <source>Each side put another level at this height.</source>
        <translation>兩邊在此高度放了不同的樓層。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Boss “%1”</source>
        <translation>首領「%1」</translation>
    </message>
    <message>
        <source>The two sides differ here.</source>
        <translation>兩邊在此處不同。</translation>
    </message>
    <message>
        <source>Both changed this.</source>
        <translation>兩邊都變更了此處。</translation>
    </message>
    <message>
        <source>%1: git’s markers do not pair up here. Settle this conflict in the source.</source>
        <translation>%1：此處的 git 衝突標記不成對。請在原始碼中解決此衝突。</translation>
    </message>
    <message>
        <source>%1 has changed again since the merge, and taking theirs could lose that. Undo the later change, or keep yours and edit it.</source>
        <translation>%1 在合併後又有變更，採用對方的版本可能會遺失該變更。請復原後來的變更，或保留您的版本再加以編輯。</translation>
    </message>
    <message>
        <source>%1:%2: this list of unsettled clashes is damaged. Put back a copy, or delete it to keep your own side of each.</source>
        <translation>%1:%2: 這份未解決衝突的清單已損毀。請放回副本，或刪除它以全部保留您這一邊。</translation>
    </message>
    <message>
        <source>Both changed the same thing in %1. It is a player’s file, of which no copy is ever kept, so one version of it must be chosen.</source>
        <translation>兩邊都變更了 %1 中的同一處。這是玩家的檔案，一律不保留副本，因此必須選擇其中一個版本。</translation>
    </message>
    <message>
        <source>You deleted or replaced this, and they changed or used it.</source>
        <translation>您刪除或取代了此項，而對方變更或使用了它。</translation>
    </message>
    <message>
        <source>They deleted or replaced this, and you changed or used it.</source>
        <translation>對方刪除或取代了此項，而您變更或使用了它。</translation>
    </message>
    <message>
        <source>Each side gave this another number, name or place.</source>
        <translation>兩邊給了此項不同的編號、名稱或位置。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>One side’s numbers cannot be given to the other’s records, so every difference is shown as a clash.</source>
        <translation>一邊的編號無法套用到另一邊的記錄，因此每項差異都顯示為衝突。</translation>
    </message>
    <message>
        <source>Both sides took %1, and %2 has no other number free, so every difference is shown as a clash. Widen the zone’s range and merge again to keep both.</source>
        <translation>兩邊都使用了 %1，而 %2 沒有其他可用的編號，因此每項差異都顯示為衝突。若要兩者都保留，請擴大區域的範圍後再合併一次。</translation>
    </message>
    <message>
        <source>Their %1 is now %2.</source>
        <translation>對方的 %1 現在是 %2。</translation>
    </message>
    <message>
        <source>Both moved this, to different places.</source>
        <translation>兩邊將此項移到了不同的位置。</translation>
    </message>
    <message>
        <source>You moved this, and they changed or removed it.</source>
        <translation>您移動了此項，而對方變更或移除了它。</translation>
    </message>
    <message>
        <source>They moved this, and you changed or removed it.</source>
        <translation>對方移動了此項，而您變更或移除了它。</translation>
    </message>
    <message>
        <source>Both added this, differently.</source>
        <translation>兩邊都新增了此項，但內容不同。</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>檔案名稱</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Both put these in another order.</source>
        <translation>兩邊都變更了這些項目的順序。</translation>
    </message>
    <message>
        <source>You removed this, and they changed it.</source>
        <translation>您移除了此項，而對方變更了它。</translation>
    </message>
    <message>
        <source>Only their version has this.</source>
        <translation>只有對方的版本有此項。</translation>
    </message>
    <message>
        <source>They removed this, and you changed it.</source>
        <translation>對方移除了此項，而您變更了它。</translation>
    </message>
    <message>
        <source>Only your version has this.</source>
        <translation>只有您的版本有此項。</translation>
    </message>
    <message numerus="yes">
        <source>%n inserted at %1</source>
        <translation>
            <numerusform>在 %1 插入了 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted at %1</source>
        <translation>
            <numerusform>在 %1 刪除了 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Another program has dropped work that you saved in %1.</source>
        <translation>其他程式蓋掉了您儲存在 %1 的工作。</translation>
    </message>
    <message>
        <source>Bring back %1 first.</source>
        <translation>請先找回 %1。</translation>
    </message>
    <message>
        <source>%1 has that key now. Revert or rename it first.</source>
        <translation>該識別碼現在屬於 %1。請先將它還原或重新命名。</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>Place in the graph</source>
        <translation>在出口圖中的位置</translation>
    </message>
    <message>
        <source>%1: a merge left a clash here, and the game gets your side of it. Open the world in Worldjar to settle it.</source>
        <translation>%1：合併在此處留下了衝突，遊戲會使用您這一邊。請在 Worldjar 中開啟世界以解決。</translation>
    </message>
    <message>
        <source>The reward of “%1”.</source>
        <translation>「%1」的獎勵。</translation>
    </message>
    <message>
        <source>Loaded by the script “%1”.</source>
        <translation>由腳本「%1」載入。</translation>
    </message>
    <message>
        <source>Nothing loads it.</source>
        <translation>沒有任何東西會載入它。</translation>
    </message>
    <message>
        <source>The reset that loads it fails.</source>
        <translation>載入它的重設指令會失敗。</translation>
    </message>
    <message>
        <source>It loads in no room.</source>
        <translation>它不會載入到任何房間。</translation>
    </message>
    <message>
        <source>%1 is closed to players.</source>
        <translation>%1 不對玩家開放。</translation>
    </message>
    <message>
        <source>Sold by %1.</source>
        <translation>由 %1 販售。</translation>
    </message>
    <message>
        <source>Safe from attack, %1 never gives it up.</source>
        <translation>%1 不會受到攻擊，永遠不會交出它。</translation>
    </message>
    <message>
        <source>It cannot be picked up.</source>
        <translation>它無法撿起。</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>來自 %1。</translation>
    </message>
    <message>
        <source>In %1.</source>
        <translation>在 %1 中。</translation>
    </message>
    <message>
        <source>Where players start, in place of the starts that are marked.</source>
        <translation>玩家的起點，用來取代已標記的起點。</translation>
    </message>
    <message>
        <source>With --player, lists what would be left out, and writes nothing.</source>
        <translation>搭配 --player 時，列出會省略的內容，不寫入任何東西。</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and Worldjar never writes its own files through a link. Remove the link, or put a copy in its place.</source>
        <translation>%1 是指向 %2 的連結，而 Worldjar 絕不透過連結寫入自己的檔案。請移除連結，或以副本取代。</translation>
    </message>
    <message>
        <source>%1: the history cannot be kept here: %2.</source>
        <translation>%1：無法在此保存歷史版本：%2。</translation>
    </message>
    <message>
        <source>This version is damaged, or has been dropped from the history.</source>
        <translation>此版本已損毀，或已從歷史版本中移除。</translation>
    </message>
    <message>
        <source>%1 leads out of the world, to %2.</source>
        <translation>%1 指向世界以外的 %2。</translation>
    </message>
    <message>
        <source>%1 is a new file, without the links or the owner that it had before.</source>
        <translation>%1 是新的檔案，不再有原本的連結或擁有者。</translation>
    </message>
    <message>
        <source>These files may be trading records, and that is not safe without a journal. %1</source>
        <translation>這些檔案可能正在互換記錄，沒有寫入日誌時這樣做並不安全。%1</translation>
    </message>
    <message>
        <source>Saved without a journal, as %1 cannot be written to.</source>
        <translation>由於無法寫入 %1，儲存時未使用寫入日誌。</translation>
    </message>
    <message>
        <source>a step of the save makes no sense</source>
        <translation>儲存的其中一個步驟不合理</translation>
    </message>
    <message>
        <source>%1 has changed since the save was cut short, so nothing was written. Put it back as it was, or keep the files as they are.</source>
        <translation>%1 在儲存中斷後已變更，因此未寫入任何內容。請將它恢復原狀，或讓檔案維持現狀。</translation>
    </message>
    <message>
        <source>It is half written, and both versions are in a journal.</source>
        <translation>它只寫入了一半，兩個版本都在寫入日誌中。</translation>
    </message>
    <message>
        <source>To add, type +=5 or +=10%. There are also -=, *= and /=. To set a value, type it with no sign but a minus.</source>
        <translation>若要相加，請輸入 +=5 或 +=10%。另有 -=、*= 與 /=。若要設定數值，請直接輸入，除了負號之外不要加符號。</translation>
    </message>
    <message>
        <source>Nothing was changed. %1: “%2” is no number, so it cannot be added to or scaled.</source>
        <translation>未變更任何內容。%1：「%2」不是數字，因此無法加減或縮放。</translation>
    </message>
    <message>
        <source>%1 was opened in the wrong encoding. Export the sheet again, and open and save it as UTF-8.</source>
        <translation>%1 曾以錯誤的編碼開啟。請重新匯出工作表，並以 UTF-8 開啟與儲存。</translation>
    </message>
    <message>
        <source>This sheet was opened or saved in the wrong encoding, so cells with accents, arrows and the like cannot be taken. Export it again, and open and save it as UTF-8.</source>
        <translation>此工作表曾以錯誤的編碼開啟或儲存，因此無法採用含有重音字母、箭頭等字元的儲存格。請重新匯出，並以 UTF-8 開啟與儲存。</translation>
    </message>
    <message>
        <source>Its %1 cell is damaged, so what was edited is not known. Clear that cell to set all that differs.</source>
        <translation>它的 %1 儲存格已損毀，因此無法得知編輯了什麼。清除該儲存格即可套用所有不同之處。</translation>
    </message>
    <message>
        <source>Its %1 cell is that of %2 %3. Sort whole rows and keep each file and ref, or clear that cell to set all that differs.</source>
        <translation>它的 %1 儲存格屬於 %2 %3。請整列排序並保留各列的 file 與 ref，或清除該儲存格以套用所有不同之處。</translation>
    </message>
    <message>
        <source>%1 %2 is gone, or has changed so much since the export that it cannot be told from other records. Export it again, or delete the row.</source>
        <translation>%1 %2 已不存在，或在匯出後變更太多，無法與其他記錄區分。請重新匯出，或刪除該列。</translation>
    </message>
    <message>
        <source>%1 names %2, which may be another record than when the sheet was exported. Export it again.</source>
        <translation>%1 提到的 %2 可能已不是匯出工作表時的那筆記錄。請重新匯出。</translation>
    </message>
    <message>
        <source>%1 was changed here too, and the two cannot be merged. %2</source>
        <translation>%1 在此處也有變更，兩者無法合併。%2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>樓層 %1</translation>
    </message>
    <message>
        <source>No way leads from a start to %1.</source>
        <translation>沒有從起點通往 %1 的路。</translation>
    </message>
    <message>
        <source>Dead or alive, %1 never gives it up.</source>
        <translation>無論死活，%1 都不會交出它。</translation>
    </message>
    <message>
        <source>It cannot be taken from %1.</source>
        <translation>無法從 %1 取得它。</translation>
    </message>
    <message>
        <source>Dropped by %1.</source>
        <translation>由 %1 掉落。</translation>
    </message>
    <message>
        <source>Read as WolfMUD’s Damage, from %1 to %2. Did you mean the plain sum?</source>
        <translation>已解讀為 WolfMUD 的 Damage，範圍是 %1 到 %2。您是指單純的加總嗎？</translation>
    </message>
    <message>
        <source>Within an expression, two numbers are simply added. Did you mean WolfMUD’s Damage?</source>
        <translation>在運算式中，兩個數字只會相加。您是指 WolfMUD 的 Damage 嗎？</translation>
    </message>
    <message>
        <source>“%1” names a listener of %2 whom it may meet, and has nothing to say.</source>
        <translation>「%1」指名了 %2 中可能遇到的聽者，卻沒有要說的話。</translation>
    </message>
    <message>
        <source>%1 holds the spoilers, and could not be read. Mend it, and open the world again.</source>
        <translation>%1 存有劇透標記，但無法讀取。請修復後重新開啟世界。</translation>
    </message>
    <message>
        <source>%1:%2: the spoiler “%3” is no longer in %4. If it has moved, mark it there. Then remove this mark.</source>
        <translation>%1:%2: 劇透「%3」已不在 %4 中。若它已移動，請在新位置標記，然後移除此標記。</translation>
    </message>
    <message>
        <source>Only a room, a zone or a level can be a spoiler, and only a room or a cell a start.</source>
        <translation>只有房間、區域或樓層可以是劇透，只有房間或格子可以是起點。</translation>
    </message>
    <message>
        <source>A spoiler</source>
        <translation>劇透</translation>
    </message>
    <message>
        <source>Closed to players</source>
        <translation>不對玩家開放</translation>
    </message>
    <message>
        <source>Behind a secret or a spoiler</source>
        <translation>在祕密或劇透之後</translation>
    </message>
    <message>
        <source>No way in from a start</source>
        <translation>無法從起點進入</translation>
    </message>
    <message>
        <source>%1 of %2 rooms</source>
        <translation>%2 個房間中的 %1 個</translation>
    </message>
    <message>
        <source>The map has secrets, and no start</source>
        <translation>地圖含有祕密，卻沒有起點</translation>
    </message>
    <message>
        <source>No way in from a start, or only by a secret</source>
        <translation>無法從起點進入，或只能經由祕密進入</translation>
    </message>
    <message>
        <source>%L1 of %L2 cells of ground</source>
        <translation>%L2 格地面中的 %L1 格</translation>
    </message>
    <message>
        <source>Some or all of %1 of %2 levels</source>
        <translation>%2 個樓層中有 %1 個的部分或全部</translation>
    </message>
    <message>
        <source>%1 may hold uses that would be left behind, so nothing was changed. %2</source>
        <translation>%1 可能含有會被遺漏的使用處，因此未變更任何內容。%2</translation>
    </message>
    <message>
        <source>It is not read, as %1 is a link to %2. Put the folder itself in place of the link.</source>
        <translation>由於 %1 是指向 %2 的連結，它不會被讀取。請以資料夾本身取代連結。</translation>
    </message>
    <message>
        <source>It cannot be read. Mend that, or move it out of the world.</source>
        <translation>它無法讀取。請修正，或將它移出世界。</translation>
    </message>
    <message>
        <source>It is too large to read. Split it into smaller files.</source>
        <translation>它太大，無法讀取。請分割成較小的檔案。</translation>
    </message>
    <message>
        <source>Only its line breaks were changed.</source>
        <translation>只變更了換行。</translation>
    </message>
    <message>
        <source>Only “%1” was left out.</source>
        <translation>只略去了「%1」。</translation>
    </message>
    <message>
        <source>The game would end this text at a colon. Use a comma or a dash.</source>
        <translation>遊戲會在冒號處結束這段文字。請改用逗號或破折號。</translation>
    </message>
    <message>
        <source>%1 is a link to %2, which is missing.</source>
        <translation>%1 是指向 %2 的連結，但該目標不存在。</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be opened.</source>
        <translation>%1 不是可以開啟的資料夾。</translation>
    </message>
    <message>
        <source>The spoilers cannot be read, so players get nothing. %1</source>
        <translation>無法讀取劇透標記，因此不會為玩家匯出任何內容。%1</translation>
    </message>
    <message>
        <source>%1 holds marks for %2. Export from the folder that they were made in, with no link to that file.</source>
        <translation>%1 存有 %2 的標記。請從建立標記時的資料夾匯出，且不要使用指向該檔案的連結。</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and nothing is exported through a link. Choose another name.</source>
        <translation>%1 是指向 %2 的連結，而匯出絕不透過連結寫入。請改用其他名稱。</translation>
    </message>
    <message>
        <source>A save in %1 was cut short, so spoilers may have lost their marks. First finish it or take it back, in Worldjar or with “worldjar-cli recover”.</source>
        <translation>%1 中有一次儲存中斷了，劇透可能已失去標記。請先在 Worldjar 中或以「worldjar-cli recover」完成或撤回。</translation>
    </message>
    <message>
        <source>what follows a blank line is not read as a mark. Delete the blank line, or that text.</source>
        <translation>空白行之後的內容不會當作標記讀取。請刪除空白行或該段文字。</translation>
    </message>
    <message>
        <source>a mark needs “Mark: spoiler” or “Mark: start”, one File, and one Ref, Header or Level. A line of %% ends it.</source>
        <translation>標記需要「Mark: spoiler」或「Mark: start」、一個 File，以及一個 Ref、Header 或 Level，並以一行 %% 結束。</translation>
    </message>
    <message>
        <source>Where the names come from</source>
        <translation>名稱的來源</translation>
    </message>
    <message>
        <source>What was learnt</source>
        <translation>已得知的內容</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用次數</translation>
    </message>
    <message>
        <source>Learnt from</source>
        <translation>得知自</translation>
    </message>
    <message>
        <source>Sample record</source>
        <translation>範例記錄</translation>
    </message>
    <message>
        <source>Learn from &amp;Source…</source>
        <translation>從原始碼得知(&amp;S)…</translation>
    </message>
    <message>
        <source>N&amp;umber</source>
        <translation>編號(&amp;U)</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>您取的名稱(&amp;N)</translation>
    </message>
    <message>
        <source>%1 unnamed</source>
        <translation>%1 個未命名</translation>
    </message>
    <message>
        <source>It holds for the whole world. Leave it empty to take it back.</source>
        <translation>適用於整個世界。留空即可取消。</translation>
    </message>
    <message>
        <source>No record shows this.</source>
        <translation>沒有記錄用到這一項。</translation>
    </message>
    <message>
        <source>Sample: %1, line %2</source>
        <translation>範例：%1，第 %2 行</translation>
    </message>
    <message>
        <source>Learn from Source</source>
        <translation>從原始碼得知</translation>
    </message>
    <message>
        <source>Choose the folder with the game’s constants.c. Its files are only read, and the names are stored with the world.</source>
        <translation>請選擇含有遊戲 constants.c 的資料夾。其中的檔案只會被讀取，名稱會隨世界一起儲存。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>沒有這個資料夾。</translation>
    </message>
    <message>
        <source>Reading the source…</source>
        <translation>正在讀取原始碼…</translation>
    </message>
    <message>
        <source>S&amp;tore the Names</source>
        <translation>儲存名稱(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Forget Stored Names</source>
        <translation>清除已儲存的名稱(&amp;F)</translation>
    </message>
    <message>
        <source>Your name for it</source>
        <translation>您為它取的名稱</translation>
    </message>
    <message>
        <source>Name It</source>
        <translation>命名</translation>
    </message>
    <message>
        <source>your saved version</source>
        <translation>您儲存的版本</translation>
    </message>
    <message>
        <source>This is a map, and has no records. Name a zone’s file.</source>
        <translation>這是地圖，沒有記錄。請指定區域的檔案。</translation>
    </message>
    <message>
        <source>%1: only CircleMUD and tbaMUD worlds have dialects. Name such a game’s folder, or its world.</source>
        <translation>%1：只有 CircleMUD 與 tbaMUD 的世界有方言。請指定這類遊戲的資料夾或其世界。</translation>
    </message>
    <message>
        <source>Prints how a CircleMUD world differs from tbaMUD, and what its numbers are called.</source>
        <translation>列出 CircleMUD 世界與 tbaMUD 的差異，以及各編號的名稱。</translation>
    </message>
    <message>
        <source>Stores the names that the game’s source in this folder gives.</source>
        <translation>儲存此資料夾中遊戲原始碼所給的名稱。</translation>
    </message>
    <message>
        <source>%1 could not be moved in both versions, so look for it in %2.</source>
        <translation>%1 無法在兩個版本中都移動，請到 %2 尋找。</translation>
    </message>
    <message>
        <source>One side renumbered records, but left the old numbers in %1. Check what those now name.</source>
        <translation>有一方重新編號了記錄，但 %1 中仍是舊編號。請檢查它們現在指向什麼。</translation>
    </message>
    <message>
        <source>&amp;Renumber…</source>
        <translation>重新編號(&amp;R)…</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>重新編號</translation>
    </message>
    <message>
        <source>&amp;New vnum</source>
        <translation>新的 vnum(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;First vnum</source>
        <translation>起始 vnum(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Number</source>
        <translation>數字(&amp;N)</translation>
    </message>
    <message>
        <source>Worldjar does not know how this game fights. These odds follow tbaMUD’s rules, so take them only as a rough ranking.</source>
        <translation>Worldjar 不知道這個遊戲如何戰鬥。這些機率依 tbaMUD 的規則計算，只能當作粗略的排名。</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>No source was found. The names are tbaMUD’s.</source>
        <translation>找不到原始碼。名稱沿用 tbaMUD 的。</translation>
    </message>
    <message>
        <source>No source was found, so tbaMUD’s names are only guesses.</source>
        <translation>找不到原始碼，因此 tbaMUD 的名稱只是猜測。</translation>
    </message>
    <message>
        <source>The names come from the source in %1, and are not stored.</source>
        <translation>名稱來自 %1 的原始碼，尚未儲存。</translation>
    </message>
    <message>
        <source>The names come from the source in %1, and are stored with the world.</source>
        <translation>名稱來自 %1 的原始碼，已隨世界儲存。</translation>
    </message>
    <message>
        <source>The names come from the source in %1, which has changed since they were stored.</source>
        <translation>名稱來自 %1 的原始碼，而它在儲存之後已有變更。</translation>
    </message>
    <message>
        <source>Its own texts and numbers</source>
        <translation>遊戲自有的文字與數字</translation>
    </message>
    <message>
        <source>the world’s files</source>
        <translation>世界的檔案</translation>
    </message>
    <message>
        <source>How it is written</source>
        <translation>書寫方式</translation>
    </message>
    <message>
        <source>you</source>
        <translation>您</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>the server’s own</source>
        <translation>伺服器自用</translation>
    </message>
    <message>
        <source>This game has no exits in that direction. Zone &gt; Dialect lists those that it has.</source>
        <translation>這個遊戲沒有該方向的出口。「區域 &gt; 方言」列出了它有的方向。</translation>
    </message>
    <message>
        <source>This game has no triggers, so its server would stop at one.</source>
        <translation>這個遊戲沒有觸發器，伺服器遇到就會停止。</translation>
    </message>
    <message>
        <source>%1 must be written like %2.</source>
        <translation>%1 必須寫成 %2 的形式。</translation>
    </message>
    <message>
        <source>This world does not number %1 as tbaMUD does, so “%2” is not known. Give a number, or point to the game’s source under Zone &gt; Dialect.</source>
        <translation>這個世界的 %1 編號與 tbaMUD 不同，因此無法得知「%2」。請輸入編號，或在「區域 &gt; 方言」指定遊戲的原始碼。</translation>
    </message>
    <message>
        <source>%1 is %2, which the game’s source does not have. Change it, or name it under Zone &gt; Dialect.</source>
        <translation>%1 是 %2，但遊戲的原始碼沒有這一項。請修改，或在「區域 &gt; 方言」為它命名。</translation>
    </message>
    <message>
        <source>“%1” is none of these: %2.</source>
        <translation>「%1」不是下列任何一項：%2。</translation>
    </message>
    <message>
        <source>A line has from 1 to %1 words.</source>
        <translation>一行可有 1 到 %1 個字。</translation>
    </message>
    <message>
        <source>“%1” is there twice.</source>
        <translation>「%1」出現了兩次。</translation>
    </message>
    <message>
        <source>Only flags can have several words.</source>
        <translation>只有旗標可以佔多個字。</translation>
    </message>
    <message>
        <source>Text %1</source>
        <translation>文字 %1</translation>
    </message>
    <message>
        <source>Line %1, value %2</source>
        <translation>第 %1 行，第 %2 個值</translation>
    </message>
    <message>
        <source>An exit has both description and keywords.</source>
        <translation>出口須同時有 description 與 keywords。</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>請輸入 %1 到 %2 之間的數字。</translation>
    </message>
    <message>
        <source>Give one of the game’s codes, such as &amp;n, {x or &amp;00.</source>
        <translation>請輸入遊戲的一個代碼，例如 &amp;n、{x 或 &amp;00。</translation>
    </message>
    <message>
        <source>Name an encoding such as latin1, windows-1251 or KOI8-R.</source>
        <translation>請指定編碼，例如 latin1、windows-1251 或 KOI8-R。</translation>
    </message>
    <message>
        <source>Give the version in the first line of the files of shops, such as v4.0.</source>
        <translation>請輸入商店檔案第一行中的版本，例如 v4.0。</translation>
    </message>
    <message>
        <source>This world’s files are in %1, which has no “%2”. Write it another way.</source>
        <translation>這個世界的檔案採用 %1，其中沒有「%2」。請換個寫法。</translation>
    </message>
    <message>
        <source>%1 is listed twice, so the server loads its records twice, or stops. Remove this line.</source>
        <translation>%1 列了兩次，伺服器會重複載入其記錄或停止。請移除這一行。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of this world are not in UTF-8. To read and write their accents, name the encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.</source>
        <translation>
            <numerusform>這個世界有 %n 個檔案不是 UTF-8。要讀寫其中的特殊字元，請在 .worldjar/dialect.wrj 指定編碼，例如「Encoding: latin1」。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This derived game has the like in %n place(s), so it may mean something else there. In tbaMUD: %1</source>
        <translation>
            <numerusform>這個衍生遊戲有 %n 處類似的寫法，因此在此可能另有含意。在 tbaMUD 中：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>This line is not written like its neighbours’, so its record can be changed only in the source. Look for a value, or a ~ above, too many or too few.</source>
        <translation>這一行的寫法與鄰近記錄不同，因此該記錄只能在原始檔中修改。請檢查是否多了或少了一個值，或上方的 ~。</translation>
    </message>
    <message>
        <source>no $ at their end</source>
        <translation>結尾沒有 $</translation>
    </message>
    <message>
        <source>messages with codes of their own</source>
        <translation>含有自訂代碼的訊息</translation>
    </message>
    <message>
        <source>records in another format</source>
        <translation>其他格式的記錄</translation>
    </message>
    <message>
        <source>%1 in .worldjar/dialect.wrj is not followed.</source>
        <translation>.worldjar/dialect.wrj 中的 %1 未被採用。</translation>
    </message>
    <message>
        <source>This derived game writes its files in its own way, and they are read as they show it: %1.</source>
        <translation>這個衍生遊戲以自己的方式寫檔，讀取時依照檔案所呈現的方式：%1。</translation>
    </message>
    <message>
        <source>%1: there is no such folder. Name the one that holds the game’s source.</source>
        <translation>%1：沒有這個資料夾。請指定存放遊戲原始碼的資料夾。</translation>
    </message>
    <message>
        <source>%1: no file here has a list such as room_bits or sector_types. Name the folder that holds the game’s constants.c.</source>
        <translation>%1：這裡沒有任何檔案含有 room_bits 或 sector_types 之類的清單。請指定含有遊戲 constants.c 的資料夾。</translation>
    </message>
    <message>
        <source>These records are not in UTF-8, so this world would mix two encodings. Convert their file first.</source>
        <translation>這些記錄不是 UTF-8，會使這個世界混用兩種編碼。請先轉換其檔案。</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>%1 would mix two encodings, as the accents round it are not in UTF-8. Name the world’s encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.</source>
        <translation>%1 會混用兩種編碼，因為周圍的特殊字元不是 UTF-8。請在 .worldjar/dialect.wrj 指定世界的編碼，例如「Encoding: latin1」。</translation>
    </message>
    <message>
        <source>%1 could not be read beyond line %2, and may hold more records, so nothing is added to it. Mend that line in the source first.</source>
        <translation>%1 在第 %2 行之後無法讀取，可能還有其他記錄，因此不會加入任何內容。請先在原始檔中修正該行。</translation>
    </message>
    <message>
        <source>After this change, line %1 of %2 would be read as something else. Make the change in the source.</source>
        <translation>這項變更之後，%2 的第 %1 行會被讀成別的意思。請在原始檔中修改。</translation>
    </message>
    <message>
        <source>After this change, the files would no longer show how the game writes %1. State the dialect in .worldjar/dialect.wrj first.</source>
        <translation>這項變更之後，就無法從檔案看出遊戲如何寫 %1。請先在 .worldjar/dialect.wrj 指明方言。</translation>
    </message>
    <message>
        <source>This game has its own format for the records of %1, so only the source can change them.</source>
        <translation>這個遊戲對 %1 的記錄有自己的格式，只能在原始檔中修改。</translation>
    </message>
    <message>
        <source>The record at %1 does not fit this world’s dialect from line %2 on, so only the source can change it. Compare it with its neighbours.</source>
        <translation>位於 %1 的記錄從第 %2 行起不符合這個世界的方言，只能在原始檔中修改。請與鄰近的記錄比較。</translation>
    </message>
    <message>
        <source>After this change, a record of %1 would not fit this world’s dialect. Make the change in the source.</source>
        <translation>這項變更之後，%1 的一筆記錄會不符合這個世界的方言。請在原始檔中修改。</translation>
    </message>
    <message>
        <source>&amp;WolfMUD Sample</source>
        <translation>WolfMUD 範例(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;tbaMUD Sample</source>
        <translation>tbaMUD 範例(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dragon’s Spine Sample</source>
        <translation>Dragon’s Spine 範例(&amp;D)</translation>
    </message>
    <message>
        <source>The zones folder beside this file has no zones, so the server will stop as it loads. Add a zone.</source>
        <translation>這個檔案旁的 zones 資料夾沒有區域，伺服器載入時會停止。請加入一個區域。</translation>
    </message>
    <message>
        <source>Ref</source>
        <translation>Ref</translation>
    </message>
    <message>
        <source>&amp;Rename Ref…</source>
        <translation>重新命名 Ref(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename Ref</source>
        <translation>重新命名 Ref</translation>
    </message>
    <message>
        <source>&amp;New Ref</source>
        <translation>新的 Ref(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;First Ref</source>
        <translation>起始 Ref(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Ref, for links</source>
        <translation>供連結使用的 Ref(&amp;R)</translation>
    </message>
    <message>
        <source>Each of these has the key that the one above it had, so they can only go back together. Their uses follow.</source>
        <translation>每一筆都用了上一筆原本的鍵，因此只能一起還原。引用處會跟著更新。</translation>
    </message>
    <message>
        <source>This file is in %1, which lacks one of these letters. Write it another way.</source>
        <translation>這個檔案採用 %1，其中缺少這些字元之一。請換個寫法。</translation>
    </message>
    <message>
        <source>Line %1 of .worldjar/dialect.wrj is not followed. Put your names before any empty line and the first %%, with no space before the colon.</source>
        <translation>.worldjar/dialect.wrj 的第 %1 行未被採用。請把您的名稱放在任何空行與第一個 %% 之前，冒號前不要有空格。</translation>
    </message>
    <message>
        <source>These records come from another game. %1 Make new records here, and copy their texts.</source>
        <translation>這些記錄來自另一個遊戲。%1 請在這裡建立新記錄，再複製其文字。</translation>
    </message>
    <message>
        <source>Its lines hold other values than this game’s.</source>
        <translation>它各行所含的值與這個遊戲不同。</translation>
    </message>
    <message>
        <source>It is not known whether %1 means the same in both.</source>
        <translation>無法得知 %1 在兩邊是否同義。</translation>
    </message>
    <message>
        <source>%1 is “%2” there, but “%3” here.</source>
        <translation>%1 在那邊是「%2」，在這裡卻是「%3」。</translation>
    </message>
    <message>
        <source>This game has no files of quests, so its server would never load one.</source>
        <translation>這個遊戲沒有任務檔案，伺服器永遠不會載入任務。</translation>
    </message>
    <message>
        <source>Go to What This Line Names</source>
        <translation>前往這一行所指的對象</translation>
    </message>
    <message>
        <source>Start From…</source>
        <translation>從範本開始…</translation>
    </message>
    <message>
        <source>Start a Script</source>
        <translation>開始撰寫腳本</translation>
    </message>
    <message>
        <source>Replace the script with…</source>
        <translation>將腳本取代為…</translation>
    </message>
    <message>
        <source>Edit the Script</source>
        <translation>編輯腳本</translation>
    </message>
    <message>
        <source>Says in words what names a record, throughout the file&apos;s world.</source>
        <translation>以文字說明在該檔案的世界中，有什麼用到某筆記錄。</translation>
    </message>
    <message>
        <source>Either name some records, or take the whole zone, as in --zone 40.</source>
        <translation>請指定一些記錄，或是整個區域，例如 --zone 40。</translation>
    </message>
    <message>
        <source>Gives the whole zone this number.</source>
        <translation>將整個區域改為這個編號。</translation>
    </message>
    <message>
        <source>A file of the zone that they go to, or with --zone a world.</source>
        <translation>目的區域的一個檔案；搭配 --zone 時則為一個世界。</translation>
    </message>
    <message>
        <source>Make %1 zone %2?</source>
        <translation>要把 %1 改為區域 %2 嗎？</translation>
    </message>
    <message>
        <source>Renumber Zone</source>
        <translation>區域重新編號</translation>
    </message>
    <message>
        <source>Each record keeps its place in the range. Its uses and its files follow.</source>
        <translation>每筆記錄在範圍內的位置不變，其引用與檔案會跟著改變。</translation>
    </message>
    <message>
        <source>&amp;Renumber</source>
        <translation>重新編號(&amp;R)</translation>
    </message>
    <message>
        <source>Export Zone</source>
        <translation>匯出區域</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>目的地(&amp;T)</translation>
    </message>
    <message>
        <source>That is this world. To copy a zone within it, use Import Zone.</source>
        <translation>那就是目前的世界。若要在其中複製區域，請使用「匯入區域」。</translation>
    </message>
    <message>
        <source>Choose another world or an empty folder. It is saved at once, with no undo.</source>
        <translation>請選擇另一個世界或空資料夾。會立即儲存，且無法復原。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>Import Zone</source>
        <translation>匯入區域</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>來源(&amp;F)</translation>
    </message>
    <message>
        <source>Zone file</source>
        <translation>區域檔案</translation>
    </message>
    <message>
        <source>Choose any file of the zone, in its own world. That world is only read.</source>
        <translation>請在該區域所屬的世界中選擇它的任一檔案。那個世界只會被讀取。</translation>
    </message>
    <message>
        <source>These lines of scripts are left as they are. Look at them afterwards:</source>
        <translation>這些腳本行維持原樣，請稍後檢查：</translation>
    </message>
    <message>
        <source>One side moved cells to this level, and the other erased them or moved them elsewhere.</source>
        <translation>一方把格子移到了這一層，另一方則把它們擦除或移到別處。</translation>
    </message>
    <message>
        <source>After the other side’s changes, %1 cannot take %2.</source>
        <translation>在另一方的變更之後，%1 無法容納 %2。</translation>
    </message>
    <message>
        <source>It stays where it was.</source>
        <translation>它留在原處。</translation>
    </message>
    <message>
        <source>Zone number</source>
        <translation>區域編號</translation>
    </message>
    <message>
        <source>%1 keeps its old number, for the other side’s sake. %2</source>
        <translation>為了另一方，%1 保留原來的編號。%2</translation>
    </message>
    <message>
        <source>Both changed this, and the changes together would be misread.</source>
        <translation>雙方都改了這裡，而兩項變更合在一起會被誤讀。</translation>
    </message>
    <message>
        <source>It is not known which affects this game reads these letters as. Under Zone &gt; Dialect, learn from a source that has its db.c.</source>
        <translation>不知道這個遊戲會把這些字母讀成哪些效果。請在「區域 &gt; 方言」中，從含有 db.c 的原始碼學習。</translation>
    </message>
    <message>
        <source>With no name, this crashes tbaMUD as soon as it is mentioned. Give it one.</source>
        <translation>沒有名稱時，一提到它 tbaMUD 就會當機。請給它一個名稱。</translation>
    </message>
    <message>
        <source>With no sentence for a room, this crashes tbaMUD when it is seen on the floor. To hide it there, write a full stop.</source>
        <translation>沒有房間中的敘述句時，在地上看到它會使 tbaMUD 當機。若要隱藏它，請寫一個句點。</translation>
    </message>
    <message>
        <source>With no keywords, this crashes tbaMUD when a player looks at something. Give it one.</source>
        <translation>沒有關鍵字時，玩家查看東西會使 tbaMUD 當機。請給它一個關鍵字。</translation>
    </message>
    <message>
        <source>Without this message, tbaMUD crashes on newer systems when the keeper needs it.</source>
        <translation>少了這則訊息，店主用到它時 tbaMUD 會在較新的系統上當機。</translation>
    </message>
    <message>
        <source>With no description, this room crashes tbaMUD for whoever has the automap on.</source>
        <translation>沒有描述時，開著自動地圖的玩家進入這個房間會使 tbaMUD 當機。</translation>
    </message>
    <message>
        <source>Its number. Changing it moves the record into order, and changes every use.</source>
        <translation>它的編號。更改後會把記錄依序排好，並更改每一處引用。</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>法師</translation>
    </message>
    <message>
        <source>Cleric</source>
        <translation>牧師</translation>
    </message>
    <message>
        <source>Thief</source>
        <translation>盜賊</translation>
    </message>
    <message>
        <source>Warrior</source>
        <translation>戰士</translation>
    </message>
    <message>
        <source>The server needs the folder %1 of a game’s lib, and there is none beside the world or the server.</source>
        <translation>伺服器需要遊戲 lib 中的 %1 資料夾，但世界旁和伺服器旁都沒有。</translation>
    </message>
    <message>
        <source>The server cannot find the selected room, so you arrive at the start. See Problems.</source>
        <translation>伺服器找不到所選的房間，所以您會抵達起點。請見「問題」。</translation>
    </message>
    <message>
        <source>This server wants a port of its own, which other computers might reach.</source>
        <translation>這個伺服器要求自己的連接埠，其他電腦可能連得到。</translation>
    </message>
    <message>
        <source>This game’s source takes so high a vnum for the end of the file, so this record and those below never load. Renumber it.</source>
        <translation>這個遊戲的原始碼把這麼大的 vnum 當成檔案結尾，所以這筆及其後的記錄永遠不會載入。請重新編號。</translation>
    </message>
    <message>
        <source>Add an empty line</source>
        <translation>加入一個空行</translation>
    </message>
    <message>
        <source>%1 is empty, so players get nothing, or read “(null)”. Fill it in.</source>
        <translation>%1 是空的，玩家會什麼也看不到，或讀到「(null)」。請填寫。</translation>
    </message>
    <message>
        <source>tbaMUD’s own code makes %1 %2.</source>
        <translation>tbaMUD 自己的程式碼會把 %1 變成%2。</translation>
    </message>
    <message>
        <source>The server exits at the first command beside it, as it lacks some of the other boards. Renumber it.</source>
        <translation>因為缺少其他幾個留言板，在它旁邊下第一個指令時伺服器就會結束。請重新編號。</translation>
    </message>
    <message>
        <source>It crashes at “list”, as no room for the pets follows. Renumber it.</source>
        <translation>後面沒有放寵物的房間，所以執行「list」時會當機。請重新編號。</translation>
    </message>
    <message>
        <source>If that is not meant, renumber it.</source>
        <translation>若這不是您的本意，請重新編號。</translation>
    </message>
    <message>
        <source>Contents below zero crash tbaMUD at “look in”. For an endless supply, make the capacity -1.</source>
        <translation>內容量小於零會使 tbaMUD 在「look in」時當機。若要無限供應，請把容量設為 -1。</translation>
    </message>
    <message>
        <source>tbaMUD takes this liquid’s name from stray memory, and may crash.</source>
        <translation>tbaMUD 會從不相干的記憶體取得這種液體的名稱，可能因此當機。</translation>
    </message>
    <message>
        <source>A drink’s weight includes its contents, so the server raises this to %1.</source>
        <translation>飲料的重量包含其內容物，所以伺服器會把它提高到 %1。</translation>
    </message>
    <message>
        <source>tbaMUD has no words for this attack, and crashes at a blow. Choose another.</source>
        <translation>tbaMUD 沒有這種攻擊的用語，出手時會當機。請選擇別的。</translation>
    </message>
    <message>
        <source>These dice roll no damage, so this weapon is worse than bare hands.</source>
        <translation>這些骰子擲不出傷害，所以這把武器比空手還差。</translation>
    </message>
    <message>
        <source>This spell makes %1, which the world lacks, so it fails.</source>
        <translation>這個法術會製造 %1，但世界中沒有它，所以會失敗。</translation>
    </message>
    <message>
        <source>This mobile loads dead. Choose another position.</source>
        <translation>這個生物載入時就是死的。請選擇別的姿勢。</translation>
    </message>
    <message>
        <source>tbaMUD takes the words for this position from stray memory, and may crash.</source>
        <translation>tbaMUD 會從不相干的記憶體取得這個姿勢的用語，可能因此當機。</translation>
    </message>
    <message>
        <source>This mobile can load with no hit points. tbaMUD then crashes, unless a player’s first blow kills it.</source>
        <translation>這個生物載入時可能沒有生命值。除非玩家第一擊就殺死牠，否則 tbaMUD 會當機。</translation>
    </message>
    <message>
        <source>In an old line, tbaMUD reads a number of affects one bit lower than CircleMUD did, so sanctuary becomes waterwalk. Write them as letters.</source>
        <translation>在舊式的行中，tbaMUD 讀取效果數字時比 CircleMUD 低一個位元，所以 sanctuary 會變成 waterwalk。請改用字母書寫。</translation>
    </message>
    <message>
        <source>From an old line, tbaMUD drops charm, poison and sleep, and an aggressive mobile’s choice of victims.</source>
        <translation>tbaMUD 會捨棄舊式行中的 charm、poison 和 sleep，以及主動攻擊生物對目標的選擇。</translation>
    </message>
    <message>
        <source>With this last vnum the zone’s first reset never ends, so tbaMUD hangs as it starts. The highest is %1.</source>
        <translation>用這個結尾 vnum，區域的第一次重設永遠不會結束，tbaMUD 會在啟動時卡住。最大值是 %1。</translation>
    </message>
    <message>
        <source>The server drops these flags. It needs all four words of them and both levels, as in “a 0 0 0 -1 -1”.</source>
        <translation>伺服器會捨棄這些旗標。它需要全部四組旗標和兩個等級，例如「a 0 0 0 -1 -1」。</translation>
    </message>
    <message>
        <source>No player’s level lies between the lowest and the highest, so nobody can join.</source>
        <translation>沒有任何玩家的等級介於最低與最高之間，所以沒有人能參加。</translation>
    </message>
    <message>
        <source>Players start here, and it kills whoever walks back in. Clear the flag “death”.</source>
        <translation>玩家從這裡開始，而走回來的人都會死。請清除「death」旗標。</translation>
    </message>
    <message>
        <source>Players start in this zone, and cannot walk in it. Clear the flag “closed”.</source>
        <translation>玩家從這個區域開始，卻無法在其中走動。請清除「closed」旗標。</translation>
    </message>
    <message>
        <source>tbaMUD crashes when a player asks for this quest’s details.</source>
        <translation>玩家詢問這個任務的細節時，tbaMUD 會當機。</translation>
    </message>
    <message numerus="yes">
        <source>The commands above fill the limit of %1, so from here on %n load(s) of this never run. Raise the limit.</source>
        <translation>
            <numerusform>上面的指令已用完上限 %1，所以從這裡起有 %n 次載入永遠不會執行。請提高上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The server takes the new object for its own container, and leaves it nowhere.</source>
        <translation>伺服器會把新物品當成它自己的容器，結果它哪裡都不在。</translation>
    </message>
    <message>
        <source>%1 is no container, so nobody can take this out.</source>
        <translation>%1 不是容器，所以沒有人能把它拿出來。</translation>
    </message>
    <message>
        <source>%1 is barred to this mobile’s alignment, so it only carries it.</source>
        <translation>這個生物的陣營不能使用 %1，所以牠只會帶著它。</translation>
    </message>
    <message>
        <source>This does nothing here. Move it up, to just after the command that loads its mobile or object.</source>
        <translation>這在這裡沒有作用。請把它上移到載入其生物或物品的指令之後。</translation>
    </message>
    <message>
        <source>The room gains another copy of this trigger at each reset. Name it in the room’s own triggers instead.</source>
        <translation>每次重設，房間都會多一份這個觸發器。請改在房間自己的觸發器中指定它。</translation>
    </message>
    <message>
        <source>Only what has a trigger can hold a variable, so the server logs an error.</source>
        <translation>只有帶觸發器的東西才能保存變數，所以伺服器會記錄錯誤。</translation>
    </message>
    <message>
        <source>A zero byte follows the closing $. The server never reads it, but Worldjar cannot check or edit the file until it is removed.</source>
        <translation>結尾的 $ 之後有一個零位元組。伺服器不會讀到它，但在移除之前 Worldjar 無法檢查或編輯這個檔案。</translation>
    </message>
    <message>
        <source>Remove all after the $</source>
        <translation>移除 $ 之後的所有內容</translation>
    </message>
    <message numerus="yes">
        <source>In all, %n file(s) are in no index.</source>
        <translation>
            <numerusform>共有 %n 個檔案不在任何索引中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, %n vnum(s) are like it, so the game may make or find those in its own way.</source>
        <translation>
            <numerusform>共有 %n 個 vnum 如此，所以遊戲可能用自己的方式產生或找到它們。</numerusform>
        </translation>
    </message>
    <message>
        <source>With no | or &amp; between these keywords, the keeper buys nothing of this type.</source>
        <translation>這些關鍵字之間沒有 | 或 &amp;，所以店主不會收購這類物品。</translation>
    </message>
    <message>
        <source>The keeper tells this to whoever its first word names, so the player gets no answer. Start it with %s.</source>
        <translation>店主會對第一個字所指的人說這句話，所以玩家得不到回答。請以 %s 開頭。</translation>
    </message>
    <message>
        <source>Hours do not run past midnight, so the shop never opens then. For the night, open at 0 and again in the evening.</source>
        <translation>營業時間不能跨過午夜，所以商店那時不會開門。若要夜間營業，請在 0 點開門，傍晚再開一次。</translation>
    </message>
    <message>
        <source>This mobile keeps shop %1 already, and the server runs only that.</source>
        <translation>這個生物已經在經營商店 %1，伺服器只會執行那一間。</translation>
    </message>
    <message>
        <source>The keeper stays in none of the shop’s rooms, so nothing is sold.</source>
        <translation>店主不在商店的任何房間裡，所以什麼也賣不了。</translation>
    </message>
    <message>
        <source>%1 costs nothing, so the keeper does not offer it.</source>
        <translation>%1 不用錢，所以店主不會出售它。</translation>
    </message>
    <message>
        <source>Shop %1 pays more for %2 than this one asks, so players can resell it for ever.</source>
        <translation>商店 %1 收購 %2 的價格高於這間的售價，所以玩家可以無限轉賣。</translation>
    </message>
    <message>
        <source>The server stops reading at the comma, and takes this for %1. Write a point.</source>
        <translation>伺服器讀到逗號就停止，並把它當成 %1。請改用小數點。</translation>
    </message>
    <message>
        <source>Below zero, the gold goes the wrong way.</source>
        <translation>小於零時，金幣會往反方向流動。</translation>
    </message>
    <message>
        <source>No reset gives the keeper %1, so it is not for sale.</source>
        <translation>沒有重設指令把 %1 交給店主，所以買不到。</translation>
    </message>
    <message>
        <source>Give the keeper its goods</source>
        <translation>把商品交給店主</translation>
    </message>
    <message>
        <source>This room’s lines are out of order. The game’s loader skips what it does not expect, so part of the room may be lost. Compare it with its neighbours.</source>
        <translation>這個房間的各行順序不對。遊戲的載入器會略過非預期的內容，所以房間可能遺失一部分。請與相鄰的房間比較。</translation>
    </message>
    <message>
        <source>Nothing has this trigger.</source>
        <translation>沒有任何東西帶有這個觸發器。</translation>
    </message>
    <message>
        <source>Attached to %1.</source>
        <translation>附加於 %1。</translation>
    </message>
    <message>
        <source>Runs on an event of this game’s own.</source>
        <translation>在這個遊戲自訂的事件發生時執行。</translation>
    </message>
    <message>
        <source>This block has no “%1”, so some lines may not run.</source>
        <translation>這個區塊沒有「%1」，所以有些行可能不會執行。</translation>
    </message>
    <message>
        <source>No “switch” is open here, so the lines below always run.</source>
        <translation>這裡沒有未結束的「switch」，所以下面各行一律會執行。</translation>
    </message>
    <message>
        <source>A variable in a case never matches. Use “if”.</source>
        <translation>case 中的變數永遠不會相符。請使用「if」。</translation>
    </message>
    <message>
        <source>Running on into “default” is an error. Put “break” first.</source>
        <translation>繼續執行到「default」是錯誤。請先加上「break」。</translation>
    </message>
    <message>
        <source>A later block takes the “done” that this needs, which can crash the server.</source>
        <translation>後面的區塊佔用了這裡需要的「done」，可能使伺服器當機。</translation>
    </message>
    <message>
        <source>The bracket needs a space before it.</source>
        <translation>括號前面需要一個空格。</translation>
    </message>
    <message>
        <source>“%1” is a plain “else”, and its condition is ignored.</source>
        <translation>「%1」只是一般的「else」，其條件會被忽略。</translation>
    </message>
    <message>
        <source>The server ignores what follows “else” on its line.</source>
        <translation>伺服器會忽略同一行中「else」之後的內容。</translation>
    </message>
    <message>
        <source>No “if” is open here, so the server logs this line as an error.</source>
        <translation>這裡沒有未結束的「if」，所以伺服器會把這一行記錄為錯誤。</translation>
    </message>
    <message>
        <source>Only * starts a comment.</source>
        <translation>只有 * 能開始註解。</translation>
    </message>
    <message>
        <source>Plain “%1” is no command.</source>
        <translation>單獨的「%1」不是指令。</translation>
    </message>
    <message>
        <source>Each line starts with a command, and this owner has no “%1”.</source>
        <translation>每一行都以指令開頭，而這個擁有者沒有「%1」。</translation>
    </message>
    <message>
        <source>After “force” or a mobile’s “at”, only players’ commands work.</source>
        <translation>在「force」或生物的「at」之後，只有玩家的指令有效。</translation>
    </message>
    <message>
        <source>“%1” is for another kind of owner.</source>
        <translation>「%1」是給另一種擁有者用的。</translation>
    </message>
    <message>
        <source>This game’s source has no “%1”.</source>
        <translation>這個遊戲的原始碼沒有「%1」。</translation>
    </message>
    <message>
        <source>A spell’s name must be in single quotes.</source>
        <translation>法術名稱必須放在單引號中。</translation>
    </message>
    <message>
        <source>A script cannot cast “%1”.</source>
        <translation>腳本無法施放「%1」。</translation>
    </message>
    <message>
        <source>This spell needs a target, such as %actor%.</source>
        <translation>這個法術需要目標，例如 %actor%。</translation>
    </message>
    <message>
        <source>Here $ starts a code, and this one is logged as an error.</source>
        <translation>這裡的 $ 是代碼的開頭，而這個代碼會被記錄為錯誤。</translation>
    </message>
    <message>
        <source>Each of ~ | ^ &amp; * ` is shown as “it” or “someone”.</source>
        <translation>~ | ^ &amp; * ` 都會顯示成「it」或「someone」。</translation>
    </message>
    <message>
        <source>A percent sign in the log can crash the server.</source>
        <translation>日誌中的百分號可能使伺服器當機。</translation>
    </message>
    <message>
        <source>A player who types % crashes the server here.</source>
        <translation>玩家輸入 % 會使伺服器在這裡當機。</translation>
    </message>
    <message>
        <source>This needs an id, or it is logged as an error.</source>
        <translation>這需要一個 id，否則會被記錄為錯誤。</translation>
    </message>
    <message>
        <source>“%1” does not work here. The server needs %2.</source>
        <translation>「%1」在這裡無效。伺服器需要 %2。</translation>
    </message>
    <message>
        <source>This needs more: %1</source>
        <translation>這裡還需要：%1</translation>
    </message>
    <message>
        <source>Only the first number counts. Use “eval” first.</source>
        <translation>只有第一個數字有效。請先使用「eval」。</translation>
    </message>
    <message>
        <source>No mobile loads if anything follows its vnum, even a space.</source>
        <translation>vnum 後面只要有任何東西，即使是空格，生物就不會載入。</translation>
    </message>
    <message>
        <source>The server cannot find %1.</source>
        <translation>伺服器找不到 %1。</translation>
    </message>
    <message>
        <source>“%1” is only text to the server, so this does not test what it seems to.</source>
        <translation>「%1」對伺服器而言只是文字，所以這並未測試它看似要測試的事。</translation>
    </message>
    <message>
        <source>“%1” alone is no test. Repeat the comparison.</source>
        <translation>單獨的「%1」不是測試。請重複寫出比較式。</translation>
    </message>
    <message>
        <source>“%1” is an operator, and turns this text into a number.</source>
        <translation>「%1」是運算子，會把這段文字變成數字。</translation>
    </message>
    <message>
        <source>The server works from the right: 10 - 3 - 2 is 9.</source>
        <translation>伺服器從右邊開始計算：10 - 3 - 2 等於 9。</translation>
    </message>
    <message>
        <source>Without percent signs, “%1” is only text.</source>
        <translation>沒有百分號時，「%1」只是文字。</translation>
    </message>
    <message>
        <source>The = becomes part of the value.</source>
        <translation>= 會成為值的一部分。</translation>
    </message>
    <message>
        <source>“set” keeps a sum as text. Use “eval”.</source>
        <translation>「set」會把算式當成文字保存。請使用「eval」。</translation>
    </message>
    <message>
        <source>These brackets do not pair up.</source>
        <translation>這些括號不成對。</translation>
    </message>
    <message numerus="yes">
        <source>%n script(s) do this, so it may be right here.</source>
        <translation>
            <numerusform>有 %n 個腳本這麼做，所以在這裡可能是對的。</numerusform>
        </translation>
    </message>
    <message>
        <source>With this number, the trigger never runs on “%1”.</source>
        <translation>用這個數字，觸發器永遠不會因「%1」而執行。</translation>
    </message>
    <message>
        <source>This event needs an argument, or it only logs an error.</source>
        <translation>這個事件需要引數，否則只會記錄錯誤。</translation>
    </message>
    <message>
        <source>On a mobile, * matches only if the number is not 0.</source>
        <translation>在生物上，只有數字不是 0 時 * 才會相符。</translation>
    </message>
    <message>
        <source>Without “return 0”, this takes every command, even quit.</source>
        <translation>沒有「return 0」時，它會攔下每個指令，連 quit 也不例外。</translation>
    </message>
    <message>
        <source>Purging this exit disables its door’s reset, with an error in the log.</source>
        <translation>清除這個出口會停用其門的重設，並在日誌中留下錯誤。</translation>
    </message>
    <message>
        <source>This makes an exit to the world’s first room. Give it a “room” too.</source>
        <translation>這會產生通往世界第一個房間的出口。請也給它一個「room」。</translation>
    </message>
    <message>
        <source>A quest has taken this object already, so the purge logs an error.</source>
        <translation>任務已經拿走這個物品，所以清除時會記錄錯誤。</translation>
    </message>
    <message>
        <source>The server uses the object after this, and may crash. Put “wait 1” first.</source>
        <translation>伺服器之後還會用到這個物品，可能當機。請先加上「wait 1」。</translation>
    </message>
    <message>
        <source>The mobile is gone by the end of this wait, so the rest never runs.</source>
        <translation>等待結束時生物已經不在了，所以其餘部分永遠不會執行。</translation>
    </message>
    <message>
        <source>After a wait it is too late to call anything off. Put this first.</source>
        <translation>等待之後就來不及取消任何事了。請把這行放在前面。</translation>
    </message>
    <message>
        <source>Each copy that this loads runs the trigger again, and loads another.</source>
        <translation>這裡載入的每一份都會再次執行觸發器，並再載入一份。</translation>
    </message>
    <message>
        <source>Going on after this crashes the server. Use %purge% %self%.</source>
        <translation>在這之後繼續執行會使伺服器當機。請使用 %purge% %self%。</translation>
    </message>
    <message>
        <source>This takes away what the server is still using, and can crash it. Put “wait 1” first.</source>
        <translation>這會拿走伺服器仍在使用的東西，可能使它當機。請先加上「wait 1」。</translation>
    </message>
    <message>
        <source>An object moves only itself. Sent to no room, it can crash the server.</source>
        <translation>物品只能移動自己。若送往不存在的房間，可能使伺服器當機。</translation>
    </message>
    <message>
        <source>In the world’s last room, nothing runs after a wait. Add a room after it.</source>
        <translation>在世界的最後一個房間裡，等待之後什麼都不會執行。請在它後面加一個房間。</translation>
    </message>
    <message>
        <source>This frees the running trigger, which may crash the server. Put it last.</source>
        <translation>這會釋放執行中的觸發器，可能使伺服器當機。請把它放在最後。</translation>
    </message>
    <message>
        <source>This also finds one elsewhere, or carried. Use %self.contents(VNUM)%.</source>
        <translation>這也會找到在別處或被人帶著的那一個。請使用 %self.contents(VNUM)%。</translation>
    </message>
    <message>
        <source>This trigger has no event, so it never runs.</source>
        <translation>這個觸發器沒有事件，所以永遠不會執行。</translation>
    </message>
    <message>
        <source>Nothing ends this loop, which fails after 100 rounds.</source>
        <translation>沒有東西能結束這個迴圈，它會在 100 輪後失敗。</translation>
    </message>
    <message>
        <source>This % swallows the text after it. A percent sign is %%.</source>
        <translation>這個 % 會吞掉後面的文字。百分號要寫成 %%。</translation>
    </message>
    <message>
        <source>No event of this trigger sets “%1”, so it is empty.</source>
        <translation>這個觸發器的事件都不會設定「%1」，所以它是空的。</translation>
    </message>
    <message>
        <source>Nothing sets the variable “%1”, so it is empty.</source>
        <translation>沒有東西設定變數「%1」，所以它是空的。</translation>
    </message>
    <message>
        <source>This variable has no closing %.</source>
        <translation>這個變數沒有結尾的 %。</translation>
    </message>
    <message>
        <source>The world’s first room needs a trigger to keep these variables.</source>
        <translation>世界的第一個房間需要有觸發器才能保存這些變數。</translation>
    </message>
    <message>
        <source>This crashes the server. Use the variable’s name as the field.</source>
        <translation>這會使伺服器當機。請用變數的名稱作為欄位。</translation>
    </message>
    <message>
        <source>Only players have “%1”.</source>
        <translation>只有玩家才有「%1」。</translation>
    </message>
    <message>
        <source>This has no field “%1”, and no script stores one, so it is empty.</source>
        <translation>它沒有「%1」欄位，也沒有腳本儲存這個欄位，所以是空的。</translation>
    </message>
    <message>
        <source>“%1” also gets the argument before it. Use a line for each.</source>
        <translation>「%1」也會收到它前面的引數。請各用一行。</translation>
    </message>
    <message>
        <source>This reset is left out, as it acts on no room of the zone: %1</source>
        <translation>這個重設不作用於區域中的任何房間，所以略去：%1</translation>
    </message>
    <message>
        <source>%1 also has %2, so its uses could mean either. Renumber one of the two first.</source>
        <translation>%1 也有 %2，所以其引用可能指任何一個。請先將其中之一重新編號。</translation>
    </message>
    <message>
        <source>This zone’s number can be from %1 to %2.</source>
        <translation>這個區域的編號可以從 %1 到 %2。</translation>
    </message>
    <message>
        <source>the vnums %1 to %2</source>
        <translation>vnum %1 至 %2</translation>
    </message>
    <message>
        <source>The zone would take %1, but %2 is in the way. Choose another number.</source>
        <translation>區域會佔用 %1，但被 %2 擋住了。請選擇別的編號。</translation>
    </message>
    <message>
        <source>These name some of %1 already, and will mean what arrives: %2.</source>
        <translation>這些已經用到 %1 中的一部分，之後會指向新來的記錄：%2。</translation>
    </message>
    <message>
        <source>That world writes its zones another way. Choose a world of the same game.</source>
        <translation>那個世界以不同的方式書寫區域。請選擇同一遊戲的世界。</translation>
    </message>
    <message>
        <source>Its lines are rewritten as the game there reads them.</source>
        <translation>各行會改寫成那邊的遊戲所讀的格式。</translation>
    </message>
    <message numerus="yes">
        <source>%n reset(s) come with it.</source>
        <translation>
            <numerusform>有 %n 個重設一併帶來。</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>無</translation>
    </message>
    <message>
        <source>loads in %1</source>
        <translation>載入於 %1</translation>
    </message>
    <message>
        <source>carried by %1</source>
        <translation>由 %1 攜帶</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>在 %1 裡面</translation>
    </message>
    <message>
        <source>wielded by %1</source>
        <translation>由 %1 持用</translation>
    </message>
    <message>
        <source>worn by %1</source>
        <translation>由 %1 穿戴</translation>
    </message>
    <message>
        <source>attached to %1</source>
        <translation>附加於 %1</translation>
    </message>
    <message>
        <source>at each reset: %1</source>
        <translation>每次重設時：%1</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位於 %2</translation>
    </message>
    <message>
        <source>perhaps meant by the trigger %1: %2</source>
        <translation>觸發器 %1 可能指的是它：%2</translation>
    </message>
    <message>
        <source>named by the trigger %1: %2</source>
        <translation>由觸發器 %1 指名：%2</translation>
    </message>
    <message>
        <source>reached by going %1 from %2</source>
        <translation>從 %2 往 %1 可到達</translation>
    </message>
    <message>
        <source>unlocks the door %1 of %2</source>
        <translation>可開啟 %2 往 %1 的門鎖</translation>
    </message>
    <message>
        <source>sold in %1</source>
        <translation>在 %1 出售</translation>
    </message>
    <message>
        <source>houses %1</source>
        <translation>設有 %1</translation>
    </message>
    <message>
        <source>needed for %1</source>
        <translation>%1 需要它</translation>
    </message>
    <message>
        <source>takes the object of %1</source>
        <translation>收取 %1 的物品</translation>
    </message>
    <message>
        <source>the %1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>This game’s source takes so high a vnum for the end of the file. Choose one below %1.</source>
        <translation>這個遊戲的原始碼把這麼大的 vnum 當成檔案結尾。請選擇小於 %1 的編號。</translation>
    </message>
    <message>
        <source>a bulletin board</source>
        <translation>留言板</translation>
    </message>
    <message>
        <source>a bank</source>
        <translation>銀行</translation>
    </message>
    <message>
        <source>a pet shop</source>
        <translation>寵物店</translation>
    </message>
    <message>
        <source>a guildmaster</source>
        <translation>公會導師</translation>
    </message>
    <message>
        <source>a postmaster</source>
        <translation>郵政局長</translation>
    </message>
    <message>
        <source>a receptionist</source>
        <translation>接待員</translation>
    </message>
    <message>
        <source>a character of a stock zone</source>
        <translation>內建區域的角色</translation>
    </message>
    <message>
        <source>Only numbered zones of one game can be taken whole. Copy or rename the zone’s file.</source>
        <translation>只有同一遊戲中有編號的區域才能整個處理。請複製或重新命名區域的檔案。</translation>
    </message>
    <message>
        <source>Choose a zone that has a header, and whose files lie in the game’s folders.</source>
        <translation>請選擇有標頭、且檔案位於遊戲資料夾中的區域。</translation>
    </message>
    <message>
        <source>“%1” is not a zone’s number. Give a whole number, such as 40.</source>
        <translation>「%1」不是區域編號。請輸入整數，例如 40。</translation>
    </message>
    <message>
        <source>It makes, changes or removes only these files: %1.</source>
        <translation>只會建立、更改或移除這些檔案：%1。</translation>
    </message>
    <message>
        <source>“%1” is neither a world of this game nor an empty folder. Choose one of those.</source>
        <translation>「%1」既不是這個遊戲的世界，也不是空資料夾。請選擇其中一種。</translation>
    </message>
    <message>
        <source>in the %1 of %2</source>
        <translation>在 %2 的%1中</translation>
    </message>
    <message>
        <source>With a % in this name, tbaMUD crashes when it logs an error in its script.</source>
        <translation>名稱中有 % 時，tbaMUD 記錄其腳本的錯誤就會當機。</translation>
    </message>
    <message>
        <source>No reset or script loads %1, which players need here.</source>
        <translation>沒有任何重設或腳本載入 %1，但玩家在這裡需要它。</translation>
    </message>
    <message>
        <source>%1 opens a lock here, but lies behind it. Load it outside.</source>
        <translation>%1 能打開這裡的鎖，卻在鎖的後面。請把它載入在外面。</translation>
    </message>
    <message>
        <source>No exit or script leads back from here. Add one.</source>
        <translation>沒有出口或腳本能從這裡回去。請加上一個。</translation>
    </message>
    <message>
        <source>No exit or script leads here from the start.</source>
        <translation>沒有出口或腳本能從起點到達這裡。</translation>
    </message>
    <message>
        <source>%1 is %2, where zcheck’s limit is %3. Only a file’s first is noted.</source>
        <translation>%1 是 %2，而 zcheck 的上限是 %3。每個檔案只註記第一個。</translation>
    </message>
    <message>
        <source>Only a barrier or a door that players cannot pass leads here.</source>
        <translation>只有玩家無法通過的屏障或門通往這裡。</translation>
    </message>
    <message>
        <source>Players can get in here, and not out.</source>
        <translation>玩家進得來這裡，卻出不去。</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>請輸入 %1 到 %2 的整數。</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>加入 %1</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ 新增</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>給予</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>裝備</translation>
    </message>
    <message>
        <source>Put</source>
        <translation>放入</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>What each reset does, in order</source>
        <translation>各項重置的作用（依順序）</translation>
    </message>
    <message>
        <source>Enter edits a cell. A chained command runs only if the one before it did.</source>
        <translation>按 Enter 編輯儲存格。串連的指令只在前一個指令執行後才會執行。</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>This world has no kits. Keep one in the Balance panel.</source>
        <translation>此世界沒有套裝。請在「平衡」面板中儲存一個。</translation>
    </message>
    <message>
        <source>There is no kit “%1”. There are: %2.</source>
        <translation>沒有套裝「%1」。現有：%2。</translation>
    </message>
    <message>
        <source>Choose one of --as and --player.</source>
        <translation>請在 --as 與 --player 中擇一。</translation>
    </message>
    <message>
        <source>Fights as a typical player, such as warrior:15.</source>
        <translation>以典型玩家身分戰鬥，例如 warrior:15。</translation>
    </message>
    <message>
        <source>Fights as the player of this kit, with its gear.</source>
        <translation>以此套裝的玩家及其裝備戰鬥。</translation>
    </message>
    <message>
        <source>Give the land and the map’s number, as in --number=0,13.</source>
        <translation>請指定大陸與地圖編號，例如 --number=0,13。</translation>
    </message>
    <message>
        <source>Lists, imports or exports the rows that the game’s Cell table has for a map.</source>
        <translation>列出、匯入或匯出遊戲 Cell 資料表中某張地圖的資料列。</translation>
    </message>
    <message>
        <source>Reads a CSV export of the table.</source>
        <translation>讀取資料表的 CSV 匯出檔。</translation>
    </message>
    <message>
        <source>Prints the SQL for what has changed since.</source>
        <translation>印出此後變更的 SQL。</translation>
    </message>
    <message>
        <source>Sets the numbers by which links name this map.</source>
        <translation>設定連結用來指稱此地圖的編號。</translation>
    </message>
    <message>
        <source>Give the stairs, as in --under=12,-3,0.</source>
        <translation>請指定樓梯，例如 --under=12,-3,0。</translation>
    </message>
    <message>
        <source>There is no cell at %1. Give that of some stairs.</source>
        <translation>%1 沒有格子。請指定樓梯所在的格子。</translation>
    </message>
    <message>
        <source>Give the cell, as in --at=12,-3,0.</source>
        <translation>請指定格子，例如 --at=12,-3,0。</translation>
    </message>
    <message>
        <source>It is too dark there to see without --night-vision.</source>
        <translation>那裡太暗，不加 --night-vision 就看不見。</translation>
    </message>
    <message>
        <source>The game rolls some of these cells each time that it loads. --seed gives another roll.</source>
        <translation>遊戲每次載入時會隨機決定其中部分格子。--seed 可得到另一種結果。</translation>
    </message>
    <message>
        <source>Adds a generated level, creating the file if need be.</source>
        <translation>加入產生的樓層，必要時建立檔案。</translation>
    </message>
    <message>
        <source>Places it so that these stairs lead into it, and not at 0,0.</source>
        <translation>將它放在此樓梯可通往的位置，而非 0,0。</translation>
    </message>
    <message>
        <source>There is no item %1.</source>
        <translation>沒有物品 %1。</translation>
    </message>
    <message>
        <source>Give a zone and a room, or a map and a cell, as in --at=12,-3,0.</source>
        <translation>請指定區域與房間，或地圖與格子，例如 --at=12,-3,0。</translation>
    </message>
    <message>
        <source>Makes a guard, a weapon, a container or the like in or on that record, and prints its Ref.</source>
        <translation>在該記錄之中或其身上建立守衛、武器、容器等，並印出其 Ref。</translation>
    </message>
    <message>
        <source>Has a key lock the room&apos;s door that way.</source>
        <translation>讓鑰匙鎖住房間該方向的門。</translation>
    </message>
    <message>
        <source>Has a mobile wield, wear or else carry an item.</source>
        <translation>讓生物持用、穿戴或攜帶物品。</translation>
    </message>
    <message>
        <source>Gives a mobile the numbers of its level.</source>
        <translation>給予生物符合其等級的數值。</translation>
    </message>
    <message>
        <source>Prints a room, or a place on a map, as a player sees it.</source>
        <translation>依玩家所見印出房間或地圖上的某處。</translation>
    </message>
    <message>
        <source>On a map, where the player stands.</source>
        <translation>在地圖上，玩家站立的位置。</translation>
    </message>
    <message>
        <source>On a map, sees in the dark.</source>
        <translation>在地圖上，能在黑暗中視物。</translation>
    </message>
    <message>
        <source>Chooses how a map’s forests and shores are rolled. By default, 1.</source>
        <translation>決定地圖的森林與水岸如何隨機產生。預設為 1。</translation>
    </message>
    <message>
        <source>On a map, prints JSON.</source>
        <translation>在地圖上，印出 JSON。</translation>
    </message>
    <message>
        <source>Move Thing</source>
        <translation>移動物件</translation>
    </message>
    <message>
        <source>Door: %1</source>
        <translation>門：%1</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>尚無項目</translation>
    </message>
    <message>
        <source>What does the key lock?</source>
        <translation>這把鑰匙鎖什麼？</translation>
    </message>
    <message>
        <source>%1 now has %2.</source>
        <translation>%1 現在有 %2。</translation>
    </message>
    <message>
        <source>There is nothing to give it. Try Zone &gt; New &gt; Weapon.</source>
        <translation>沒有東西可以給它。請試試「區域 &gt; 新增 &gt; 武器」。</translation>
    </message>
    <message>
        <source>There is nobody to give it to. Try Zone &gt; New &gt; Guard.</source>
        <translation>沒有對象可以給予。請試試「區域 &gt; 新增 &gt; 守衛」。</translation>
    </message>
    <message>
        <source>Equip it with what?</source>
        <translation>要裝備什麼？</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>要給誰？</translation>
    </message>
    <message>
        <source>New &amp;Guard</source>
        <translation>新增守衛(&amp;G)</translation>
    </message>
    <message>
        <source>New M&amp;onster</source>
        <translation>新增怪物(&amp;O)</translation>
    </message>
    <message>
        <source>New &amp;Shopkeeper</source>
        <translation>新增店主(&amp;S)</translation>
    </message>
    <message>
        <source>New &amp;Weapon</source>
        <translation>新增武器(&amp;W)</translation>
    </message>
    <message>
        <source>New &amp;Armour</source>
        <translation>新增護甲(&amp;A)</translation>
    </message>
    <message>
        <source>New &amp;Container</source>
        <translation>新增容器(&amp;C)</translation>
    </message>
    <message>
        <source>New Locke&amp;d Chest</source>
        <translation>新增上鎖的箱子(&amp;D)</translation>
    </message>
    <message>
        <source>New &amp;Key</source>
        <translation>新增鑰匙(&amp;K)</translation>
    </message>
    <message>
        <source>New Light</source>
        <translation>新增光源</translation>
    </message>
    <message>
        <source>New &amp;Food</source>
        <translation>新增食物(&amp;F)</translation>
    </message>
    <message>
        <source>New &amp;Potion</source>
        <translation>新增藥水(&amp;P)</translation>
    </message>
    <message>
        <source>New Coins</source>
        <translation>新增錢幣</translation>
    </message>
    <message>
        <source>New Sign</source>
        <translation>新增告示牌</translation>
    </message>
    <message>
        <source>E&amp;quip…</source>
        <translation>裝備(&amp;Q)…</translation>
    </message>
    <message>
        <source>Roll Numbers for Its Le&amp;vel</source>
        <translation>依等級擲出數值(&amp;V)</translation>
    </message>
    <message>
        <source>Roll Numbers</source>
        <translation>擲出數值</translation>
    </message>
    <message>
        <source>Holds %1</source>
        <translation>內有 %1</translation>
    </message>
    <message>
        <source>A shop trades here</source>
        <translation>這裡有商店營業</translation>
    </message>
    <message>
        <source>A script runs here</source>
        <translation>這裡有腳本執行</translation>
    </message>
    <message>
        <source>Plain &amp;walls and floors, without letters</source>
        <translation>純色牆壁與地板，不含字母(&amp;W)</translation>
    </message>
    <message>
        <source>Teleport to %1</source>
        <translation>傳送點，通往 %1</translation>
    </message>
    <message>
        <source>Portal to %1</source>
        <translation>傳送門，通往 %1</translation>
    </message>
    <message>
        <source>Link to %1</source>
        <translation>連結至 %1</translation>
    </message>
    <message>
        <source>%1 of map %2</source>
        <translation>地圖 %2 的 %1</translation>
    </message>
    <message>
        <source>Lock: %1</source>
        <translation>鎖：%1</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Goes by</source>
        <translation>依據</translation>
    </message>
    <message>
        <source>&amp;Key, item or flag</source>
        <translation>鑰匙、物品或旗標(&amp;K)</translation>
    </message>
    <message>
        <source>The item is</source>
        <translation>物品須為</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>手持</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>穿戴</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Times of day</source>
        <translation>時段</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>陣營</translation>
    </message>
    <message>
        <source>Told on &amp;passing</source>
        <translation>通過時的訊息(&amp;P)</translation>
    </message>
    <message>
        <source>Told on &amp;failing</source>
        <translation>未通過時的訊息(&amp;F)</translation>
    </message>
    <message>
        <source>A &amp;teleport sends others to</source>
        <translation>傳送點將其他人送往(&amp;T)</translation>
    </message>
    <message>
        <source>A teleport sends others to</source>
        <translation>傳送點將其他人送往</translation>
    </message>
    <message>
        <source>A player must meet all that is ticked. Door needs a locked door, and overrides the rest.</source>
        <translation>玩家必須符合所有勾選的條件。「門」需要上鎖的門，且優先於其餘條件。</translation>
    </message>
    <message>
        <source>Give the cell as x, y, z. The game needs an x above 0.</source>
        <translation>請以 x, y, z 指定格子。遊戲要求 x 大於 0。</translation>
    </message>
    <message>
        <source>A lock’s texts cannot hold “|”, which parts its fields.</source>
        <translation>鎖的文字不能含有「|」，它是欄位的分隔符號。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>時段</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月相</translation>
    </message>
    <message>
        <source>Quest flag</source>
        <translation>任務旗標</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Import Cell Rows</source>
        <translation>匯入格子資料列</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>正在讀取資料列…</translation>
    </message>
    <message>
        <source>No Cell row of this map has changed since the import.</source>
        <translation>自匯入以來，此地圖的格子資料列都沒有變更。</translation>
    </message>
    <message>
        <source>This SQL has not met a real database of the game, so make a backup first. Run it once, and then import a fresh export.</source>
        <translation>此 SQL 尚未在遊戲的實際資料庫上試過，請先備份。執行一次後，再匯入新的匯出檔。</translation>
    </message>
    <message>
        <source>Rows to add: %1. To change: %2. To delete: %3.</source>
        <translation>要新增的資料列：%1。要變更：%2。要刪除：%3。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export SQL</source>
        <translation>匯出 SQL</translation>
    </message>
    <message>
        <source>SQL (*.sql)</source>
        <translation>SQL (*.sql)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已匯出至 %1。</translation>
    </message>
    <message>
        <source>Map’s Number</source>
        <translation>地圖編號</translation>
    </message>
    <message>
        <source>&amp;Land</source>
        <translation>大陸(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地圖(&amp;M)</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Links name a map by the landID and mapID of its row in the game’s Map table. A new map needs such a row, which Worldjar does not write.</source>
        <translation>連結以地圖在遊戲 Map 資料表中那一列的 landID 與 mapID 來指稱它。新地圖需要這樣一列，而 Worldjar 不會寫入。</translation>
    </message>
    <message>
        <source>Number Map</source>
        <translation>為地圖編號</translation>
    </message>
    <message>
        <source>always %L1</source>
        <translation>固定為 %L1</translation>
    </message>
    <message>
        <source>%L1 to %L2, about %L3</source>
        <translation>%L1 到 %L2，約 %L3</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>勝算</translation>
    </message>
    <message>
        <source>%1, with no gear, wins %2</source>
        <translation>%1，無裝備，勝率 %2</translation>
    </message>
    <message>
        <source>Each copy that loads has things of its own.</source>
        <translation>每個載入的副本各有自己的物件。</translation>
    </message>
    <message>
        <source>Copy %1 of %2: %3</source>
        <translation>第 %1 個副本，共 %2 個：%3</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>Take Away</source>
        <translation>取走</translation>
    </message>
    <message>
        <source>Type part of a name, or press Down, and choose. Empty the box to take the thing away.</source>
        <translation>請輸入部分名稱或按向下鍵，然後選擇。清空方塊即可取走該物件。</translation>
    </message>
    <message>
        <source>Add a thing</source>
        <translation>新增物件</translation>
    </message>
    <message>
        <source>Slot %1: %2</source>
        <translation>裝備部位 %1：%2</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>新增…</translation>
    </message>
    <message>
        <source>Nothing fits here yet. Try Zone &gt; New.</source>
        <translation>還沒有適合放在這裡的東西。請試試「區域 &gt; 新增」。</translation>
    </message>
    <message>
        <source>Nothing of that name fits here.</source>
        <translation>沒有該名稱的東西適合放在這裡。</translation>
    </message>
    <message>
        <source>Give Thing</source>
        <translation>給予物件</translation>
    </message>
    <message>
        <source>Which copy</source>
        <translation>哪個副本</translation>
    </message>
    <message>
        <source>It can be given things once it loads somewhere.</source>
        <translation>等它在某處載入後，才能給它物件。</translation>
    </message>
    <message>
        <source>Rooms nearby</source>
        <translation>附近的房間</translation>
    </message>
    <message>
        <source>It is in no room yet.</source>
        <translation>它還不在任何房間裡。</translation>
    </message>
    <message numerus="yes">
        <source>In %n room(s), such as %1</source>
        <translation>
            <numerusform>在 %n 個房間中，例如 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Who names it</source>
        <translation>誰參照它</translation>
    </message>
    <message>
        <source>Enter goes there.</source>
        <translation>按 Enter 前往。</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在尋找…</translation>
    </message>
    <message>
        <source>Nothing names it.</source>
        <translation>沒有任何東西參照它。</translation>
    </message>
    <message>
        <source>Find in the manuscript</source>
        <translation>在文稿中尋找</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>貼上(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教學(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>匯出(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>檢閱(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n files)</source>
        <translation>
            <numerusform>%1（%n 個檔案）</numerusform>
        </translation>
    </message>
    <message>
        <source>Deals %1 to %2.</source>
        <translation>造成 %1 到 %2 點傷害。</translation>
    </message>
    <message>
        <source>This game has no classes or levels.</source>
        <translation>此遊戲沒有職業或等級。</translation>
    </message>
    <message>
        <source>“%1” is no player. Give a class and a level from 1 to %2, as in %3. The classes are: %4.</source>
        <translation>「%1」不是玩家。請指定職業與 1 到 %2 的等級，例如 %3。職業有：%4。</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>新玩家</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1，等級 %2</translation>
    </message>
    <message>
        <source>The kit “%1” has gear that is not in this world, and goes without it: %2.</source>
        <translation>套裝「%1」有此世界中不存在的裝備，將不使用：%2。</translation>
    </message>
    <message>
        <source>There is no cell here, so the game ignores the row. Move or clear it.</source>
        <translation>這裡沒有格子，因此遊戲會忽略此資料列。請移動或清除它。</translation>
    </message>
    <message>
        <source>The cell has another row. Their descriptions join, and only one’s link and lock hold.</source>
        <translation>此格還有另一筆資料列。兩者的描述會合併，但只有其中一筆的連結與鎖有效。</translation>
    </message>
    <message>
        <source>A teleport or portal needs a link. Without one, a teleport is impassable.</source>
        <translation>傳送點或傳送門需要連結。沒有連結的傳送點無法通行。</translation>
    </message>
    <message>
        <source>Cell row at %1: %2</source>
        <translation>%1 的格子資料列：%2</translation>
    </message>
    <message>
        <source>The game discards every Cell row of this map.</source>
        <translation>遊戲會捨棄此地圖的所有格子資料列。</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>將它關閉</translation>
    </message>
    <message>
        <source>The game never tells a description that starts with “[”.</source>
        <translation>遊戲絕不會顯示以「[」開頭的描述。</translation>
    </message>
    <message>
        <source>The game replaces “%1” in the description.</source>
        <translation>遊戲會取代描述中的「%1」。</translation>
    </message>
    <message>
        <source>The database may hold only %1 characters of a description or a lock.</source>
        <translation>資料庫可能只容得下描述或鎖的 %1 個字元。</translation>
    </message>
    <message>
        <source>Nothing follows this link. Make it a teleport or a portal, or paint stairs.</source>
        <translation>此連結不會被使用。請將它設為傳送點或傳送門，或畫上樓梯。</translation>
    </message>
    <message>
        <source>The link leads to %1 of %2, where nobody can stand.</source>
        <translation>連結通往 %2 的 %1，但那裡無法站立。</translation>
    </message>
    <message>
        <source>A Door lock never opens except on a locked door. Paint HD or VD here.</source>
        <translation>「門」類的鎖只有在上鎖的門上才打得開。請在這裡畫上 HD 或 VD。</translation>
    </message>
    <message>
        <source>This lock goes by class and names none, so it admits nobody.</source>
        <translation>此鎖依據職業卻未指定任何職業，因此沒有人能通過。</translation>
    </message>
    <message>
        <source>The key need be neither held nor worn, so this lock admits everybody.</source>
        <translation>鑰匙既不必手持也不必穿戴，因此所有人都能通過此鎖。</translation>
    </message>
    <message>
        <source>The lock sends those who fail it to %1, where nobody can stand.</source>
        <translation>此鎖會將未通過的人送往 %1，但那裡無法站立。</translation>
    </message>
    <message>
        <source>A stored row needs a Ref, a File, and a Cell such as 3,4,0.</source>
        <translation>儲存的資料列需要 Ref、File，以及像 3,4,0 這樣的 Cell。</translation>
    </message>
    <message>
        <source>Plain blows, one against one, until one side has no hit points. Spells, skills, scripts, fleeing, helpers and healing are left out, as are limits on who may use gear. Mobiles wear what the first reset gives them. A typical player has no gear but what you add.</source>
        <translation>一對一的普通攻擊，直到一方沒有生命值為止。不計法術、技能、腳本、逃跑、幫手與治療，也不計裝備的使用限制。生物穿戴第一次重置給予的裝備。典型玩家只有您加入的裝備。</translation>
    </message>
    <message>
        <source>Resets hand out gear, and none loads this mobile. Put it in a room first.</source>
        <translation>裝備由重置發放，但沒有重置會載入此生物。請先將它放進房間。</translation>
    </message>
    <message>
        <source>There is no door that way. Add one first.</source>
        <translation>該方向沒有門。請先新增一扇。</translation>
    </message>
    <message>
        <source>%L1 gold</source>
        <translation>%L1 金幣</translation>
    </message>
    <message>
        <source>sells</source>
        <translation>販售</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>內有</translation>
    </message>
    <message>
        <source>Hitroll</source>
        <translation>命中加值</translation>
    </message>
    <message>
        <source>THAC0 %1</source>
        <translation>THAC0 %1</translation>
    </message>
    <message>
        <source>minutes between resets</source>
        <translation>分鐘重置一次</translation>
    </message>
    <message>
        <source>times an object’s cost</source>
        <translation>倍的物品價格</translation>
    </message>
    <message>
        <source>good</source>
        <translation>善良</translation>
    </message>
    <message>
        <source>evil</source>
        <translation>邪惡</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>中立</translation>
    </message>
    <message>
        <source>Players start in room %1, so the server needs that vnum. To have them start at its new one, first write “mortal_start_room = %2” in the game’s etc/config.</source>
        <translation>玩家從房間 %1 開始，因此伺服器需要該 vnum。若要讓他們從新的 vnum 開始，請先在遊戲的 etc/config 寫入「mortal_start_room = %2」。</translation>
    </message>
    <message>
        <source>No zone’s range has the vnum %1, so the game’s own editors will not open it.</source>
        <translation>沒有任何區域的範圍包含 vnum %1，因此遊戲自己的編輯器不會開啟它。</translation>
    </message>
    <message>
        <source>There is no cell here. Paint one first.</source>
        <translation>這裡沒有格子。請先畫一個。</translation>
    </message>
    <message>
        <source>A land and a map’s number lie between 0 and 32767.</source>
        <translation>大陸與地圖編號須介於 0 到 32767。</translation>
    </message>
    <message>
        <source>%1 has that number already.</source>
        <translation>%1 已使用該編號。</translation>
    </message>
    <message>
        <source>The cell at %1 would be removed, but it has a Cell row, or one leads there. Move the cell, or clear the row, first.</source>
        <translation>%1 的格子會被移除，但它有格子資料列，或有資料列通往該處。請先移動格子或清除資料列。</translation>
    </message>
    <message>
        <source>The game loads a new or renamed map only once its Map table has a row named “%1”. Worldjar does not write that.</source>
        <translation>Map 資料表中有名為「%1」的資料列之後，遊戲才會載入新的或重新命名的地圖。Worldjar 不會寫入該列。</translation>
    </message>
    <message>
        <source>Moving cells moves them away from rows that Worldjar has not seen: spawn zones, respawn points, and Cell rows that were not imported.</source>
        <translation>移動格子會使它們脫離 Worldjar 未見過的資料列：生成區、重生點，以及未匯入的格子資料列。</translation>
    </message>
    <message>
        <source>These maps have changed rows too, and need their own export: %1.</source>
        <translation>這些地圖的資料列也有變更，需要各自匯出：%1。</translation>
    </message>
    <message>
        <source>That would take the level at z %1 past the heights that the game reads.</source>
        <translation>這會使 z %1 的樓層超出遊戲可讀取的高度。</translation>
    </message>
    <message>
        <source>Choose a mobile.</source>
        <translation>請選擇生物。</translation>
    </message>
    <message>
        <source>This game has no locks.</source>
        <translation>此遊戲沒有鎖。</translation>
    </message>
    <message>
        <source>This game has no levels.</source>
        <translation>此遊戲沒有等級。</translation>
    </message>
    <message>
        <source>Open a zone first.</source>
        <translation>請先開啟區域。</translation>
    </message>
    <message>
        <source>This game has no “%1”. It has: %2.</source>
        <translation>此遊戲沒有「%1」。現有：%2。</translation>
    </message>
    <message>
        <source>Only a key is made for a door.</source>
        <translation>只有鑰匙能為門而建立。</translation>
    </message>
    <message>
        <source>This zone has no room to put it in. Add one first.</source>
        <translation>此區域沒有可放置它的房間。請先新增一個。</translation>
    </message>
    <message>
        <source>Only an item can be equipped.</source>
        <translation>只有物品可以裝備。</translation>
    </message>
    <message>
        <source>What was dragged is gone.</source>
        <translation>拖曳的項目已不存在。</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>廢墟</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城鎮</translation>
    </message>
    <message>
        <source>Draws plain walls and floors, without letters.</source>
        <translation>繪製純色牆壁與地板，不含字母。</translation>
    </message>
    <message>
        <source>No route leads there, unless the game’s database holds a teleport that is not among the map’s rows.</source>
        <translation>沒有路線通往那裡，除非遊戲資料庫中有不在此地圖資料列裡的傳送點。</translation>
    </message>
    <message>
        <source>The link at %1 would lead to %2, which has no number yet. Give it one in its Rows panel first.</source>
        <translation>%1 的連結會通往 %2，但它還沒有編號。請先在它的「資料列」面板中指定。</translation>
    </message>
    <message>
        <source>The link “%1” is not six whole numbers, land|map|x|y|z|height, with the first four between -32768 and 32767.</source>
        <translation>連結「%1」不是六個整數（大陸|地圖|x|y|z|高度，前四個須介於 -32768 到 32767）。</translation>
    </message>
    <message>
        <source>The flag %1 is %2, and must be on or off.</source>
        <translation>旗標 %1 是 %2，但必須是開或關。</translation>
    </message>
    <message>
        <source>Field %1 of the lock is “%2”, and must be %3.</source>
        <translation>鎖的第 %1 個欄位是「%2」，但必須是%3。</translation>
    </message>
    <message>
        <source>some of %1</source>
        <translation>%1 之中的若干項</translation>
    </message>
    <message>
        <source>True or False</source>
        <translation>True 或 False</translation>
    </message>
    <message>
        <source>a whole number, or -1</source>
        <translation>整數或 -1</translation>
    </message>
    <message>
        <source>the key “%1”</source>
        <translation>鑰匙「%1」</translation>
    </message>
    <message>
        <source>moon: %1</source>
        <translation>月相：%1</translation>
    </message>
    <message>
        <source>level %1–%2</source>
        <translation>等級 %1–%2</translation>
    </message>
    <message>
        <source>the item “%1”</source>
        <translation>物品「%1」</translation>
    </message>
    <message>
        <source>the flag “%1”</source>
        <translation>旗標「%1」</translation>
    </message>
    <message>
        <source>The row at %1 would make the game discard all of this map’s. %2</source>
        <translation>%1 的資料列會使遊戲捨棄此地圖的所有資料列。%2</translation>
    </message>
    <message>
        <source>The link at %1 leads to a map whose land and number are not known. Give that map those of its Map row.</source>
        <translation>%1 的連結通往大陸與編號不明的地圖。請依該地圖的 Map 資料列為它指定。</translation>
    </message>
    <message>
        <source>A stored row cannot be read, and would be missed. Check the world, and mend it.</source>
        <translation>有一筆儲存的資料列無法讀取，會被遺漏。請檢查世界並修正它。</translation>
    </message>
    <message>
        <source>z %1</source>
        <translation>z %1</translation>
    </message>
    <message>
        <source>z %1 (%2)</source>
        <translation>z %1（%2）</translation>
    </message>
    <message>
        <source>%1 at x %2, y %3, %4</source>
        <translation>%1，位於 x %2，y %3，%4</translation>
    </message>
    <message>
        <source>%1: cut off from the partner on %2</source>
        <translation>%1：與 %2 上對應的通道斷開</translation>
    </message>
    <message>
        <source>%1: to other stairs on %2</source>
        <translation>%1：通往 %2 上的其他樓梯</translation>
    </message>
    <message>
        <source>%1: to %2, in place of %3</source>
        <translation>%1：通往 %2，而非 %3</translation>
    </message>
    <message>
        <source>Cells of air whose fall ends elsewhere: %1</source>
        <translation>墜落落點改變的空中格數：%1</translation>
    </message>
    <message>
        <source>No stairs at x %1, y %2, %3 would lead to z %4. Choose stairs, and a z that they come to before any partner that they have.</source>
        <translation>x %1，y %2，%3 沒有會通往 z %4 的樓梯。請選擇樓梯，以及比它現有的對應通道更早到達的 z。</translation>
    </message>
    <message>
        <source>This row has no link, so the game leaves a player where they are.</source>
        <translation>此資料列沒有連結，因此遊戲會讓玩家留在原地。</translation>
    </message>
    <message>
        <source>The link leads to %1, where nobody can stand.</source>
        <translation>連結通往 %1，但那裡無法站立。</translation>
    </message>
    <message>
        <source>This lock admits nobody.</source>
        <translation>沒有人能通過此鎖。</translation>
    </message>
    <message>
        <source>The lock asks for %1.</source>
        <translation>此鎖要求：%1。</translation>
    </message>
    <message>
        <source>Others are sent to %1.</source>
        <translation>其他人會被送往 %1。</translation>
    </message>
    <message>
        <source>There is no portal here.</source>
        <translation>這裡沒有傳送門。</translation>
    </message>
    <message>
        <source>No row has the mapName “%1”. These are for %2. The game goes by the name of the map’s file.</source>
        <translation>沒有資料列的 mapName 是「%1」。這些資料列屬於 %2。遊戲以地圖的檔案名稱為準。</translation>
    </message>
    <message>
        <source>This row has %1 cells under %2 headings. Export again, with text in quotation marks.</source>
        <translation>此列有 %1 個儲存格，但欄標題有 %2 個。請重新匯出，並以引號括住文字。</translation>
    </message>
    <message>
        <source>%1 is “%2”, and must be a whole number.</source>
        <translation>%1 是「%2」，但必須是整數。</translation>
    </message>
    <message>
        <source>%1 is “%2”, and must be 0, 1, True or False.</source>
        <translation>%1 是「%2」，但必須是 0、1、True 或 False。</translation>
    </message>
    <message>
        <source>No row of headings has xCord, yCord and zCord. Export the Cell table with its column names.</source>
        <translation>沒有含 xCord、yCord 與 zCord 的標題列。請連同欄名匯出 Cell 資料表。</translation>
    </message>
    <message>
        <source>Rows imported: %1.</source>
        <translation>已匯入的資料列：%1。</translation>
    </message>
    <message>
        <source>The file has no column for %1.</source>
        <translation>檔案中沒有 %1 的欄。</translation>
    </message>
    <message>
        <source>By its links, this is map %1 of land %2. Correct that if its Map row differs.</source>
        <translation>依其連結判斷，這是大陸 %2 的地圖 %1。若與其 Map 資料列不符，請更正。</translation>
    </message>
    <message>
        <source>The database has also changed what you changed at %1. Yours stands.</source>
        <translation>您在 %1 變更的內容，資料庫也變更了。以您的版本為準。</translation>
    </message>
    <message>
        <source>%1 starts out of play, so it cannot be equipped.</source>
        <translation>%1 一開始未登場，因此無法裝備。</translation>
    </message>
    <message>
        <source>The Body of %1 lacks a part that this needs: %2.</source>
        <translation>%1 的 Body 缺少所需的部位：%2。</translation>
    </message>
    <message>
        <source>wields</source>
        <translation>持用</translation>
    </message>
    <message>
        <source>wears</source>
        <translation>穿戴</translation>
    </message>
    <message>
        <source>carries</source>
        <translation>攜帶</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小時</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>It stays as it is left.</source>
        <translation>它會維持原狀。</translation>
    </message>
    <message>
        <source>Once shut, it swings open after %1.</source>
        <translation>關上後，它會在 %1後自行打開。</translation>
    </message>
    <message>
        <source>Once opened, it swings shut after %1.</source>
        <translation>打開後，它會在 %1後自行關上。</translation>
    </message>
    <message>
        <source>It heals by %1 every %2.</source>
        <translation>它每 %2恢復 %1。</translation>
    </message>
    <message>
        <source>It acts every %1.</source>
        <translation>它每 %1行動一次。</translation>
    </message>
    <message>
        <source>Once gone, it comes back after %1.</source>
        <translation>消失後，它會在 %1後重現。</translation>
    </message>
    <message>
        <source>Once dropped, it is cleared away after %1.</source>
        <translation>丟下後，它會在 %1後被清除。</translation>
    </message>
    <message>
        <source>The first wait is %1.</source>
        <translation>第一次等待 %1。</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>What players read</source>
        <translation>玩家讀到的文字</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Where it loads</source>
        <translation>載入位置</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>How it behaves</source>
        <translation>行為</translation>
    </message>
    <message>
        <source>Abilities and saves</source>
        <translation>屬性與豁免</translation>
    </message>
    <message>
        <source>What it wears and holds</source>
        <translation>穿戴與持有的物品</translation>
    </message>
    <message>
        <source>When it is used</source>
        <translation>使用時</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>它是什麼</translation>
    </message>
    <message>
        <source>How it is worn</source>
        <translation>穿戴方式</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>內容物</translation>
    </message>
    <message>
        <source>Who keeps it</source>
        <translation>由誰經營</translation>
    </message>
    <message>
        <source>What it sells</source>
        <translation>販售的物品</translation>
    </message>
    <message>
        <source>What it buys</source>
        <translation>收購的物品</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>What the keeper says</source>
        <translation>店主說的話</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>任務內容</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>獎勵</translation>
    </message>
    <message>
        <source>Who gives it, and when</source>
        <translation>由誰給予、何時給予</translation>
    </message>
    <message>
        <source>When it runs</source>
        <translation>執行時機</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>The zone</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>When it resets</source>
        <translation>重置時機</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>When it acts</source>
        <translation>行動時機</translation>
    </message>
    <message>
        <source>What it refuses</source>
        <translation>拒絕的動作</translation>
    </message>
    <message>
        <source>How it fights</source>
        <translation>戰鬥方式</translation>
    </message>
    <message>
        <source>When it comes back</source>
        <translation>重現時機</translation>
    </message>
    <message>
        <source>How it is used</source>
        <translation>使用方式</translation>
    </message>
    <message>
        <source>What it blocks</source>
        <translation>阻擋的對象</translation>
    </message>
    <message>
        <source>%1: this changes where stairs lead.</source>
        <translation>%1：這會改變樓梯通往的地方。</translation>
    </message>
    <message>
        <source>This is too small for a town’s buildings. Try 40 × 30.</source>
        <translation>這個大小容不下城鎮的建築。請試試 40 × 30。</translation>
    </message>
    <message>
        <source>%1: to %2, through other levels</source>
        <translation>%1：穿過其他樓層，通往 %2</translation>
    </message>
    <message>
        <source>Wins half the time from level %1</source>
        <translation>從等級 %1 起勝率達五成</translation>
    </message>
    <message>
        <source>No level wins half the time</source>
        <translation>任何等級的勝率都不到五成</translation>
    </message>
    <message>
        <source>Combat text</source>
        <translation>戰鬥文字</translation>
    </message>
    <message>
        <source>Reset text</source>
        <translation>重置文字</translation>
    </message>
    <message>
        <source>Cleanup text</source>
        <translation>清除文字</translation>
    </message>
    <message>
        <source>%1 inherits its %2</source>
        <translation>%1 繼承它的 %2</translation>
    </message>
</context>
<context>
    <name>wj::TransferCommands</name>
    <message>
        <source>Cu&amp;t Records</source>
        <translation>剪下記錄(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy Records</source>
        <translation>複製記錄(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste Records</source>
        <translation>貼上記錄(&amp;P)</translation>
    </message>
    <message>
        <source>Move to &amp;Zone…</source>
        <translation>移到區域(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Renumber in Order…</source>
        <translation>依序重新編號(&amp;R)…</translation>
    </message>
    <message>
        <source>Working out what must change…</source>
        <translation>正在計算需要變更的內容…</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) will move when you paste.</source>
        <translation>
            <numerusform>貼上時會移動 %n 筆記錄。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n record(s).</source>
        <translation>
            <numerusform>已複製 %n 筆記錄。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %n record(s) into %1?</source>
        <translation>
            <numerusform>要將 %n 筆記錄貼到 %1 嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Records</source>
        <translation>貼上記錄</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n record(s).</source>
        <translation>
            <numerusform>已貼上 %n 筆記錄。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n record(s) to %1?</source>
        <translation>
            <numerusform>要將 %n 筆記錄移到 %1 嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Records</source>
        <translation>移動記錄</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移動(&amp;M)</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n record(s).</source>
        <translation>
            <numerusform>已移動 %n 筆記錄。</numerusform>
        </translation>
    </message>
    <message>
        <source>The records were pasted in another window. They also stay here, as they have changed since you cut them.</source>
        <translation>記錄已貼到另一個視窗。由於剪下之後又有變更，它們也會留在這裡。</translation>
    </message>
    <message>
        <source>They were cut here, and pasted in another window.</source>
        <translation>它們已從這裡剪下，並貼到另一個視窗。</translation>
    </message>
    <message>
        <source>Select some rooms, mobiles or items of a zone first.</source>
        <translation>請先選取區域中的房間、生物或物品。</translation>
    </message>
    <message>
        <source>This world has no other zone. Make one with New Zone first.</source>
        <translation>這個世界沒有其他區域。請先用「新增區域」建立一個。</translation>
    </message>
    <message>
        <source>Move to which zone?</source>
        <translation>要移到哪個區域？</translation>
    </message>
    <message>
        <source>Renumber in Order</source>
        <translation>依序重新編號</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) will count up from this, in the order of the list. Their uses change with them.</source>
        <translation>
            <numerusform>%n 筆記錄會依清單順序由此往上編號，使用處也會一併變更。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renumber %n record(s)?</source>
        <translation>
            <numerusform>要將 %n 筆記錄重新編號嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Renumber</source>
        <translation>重新編號(&amp;R)</translation>
    </message>
    <message>
        <source>Renumber Records</source>
        <translation>記錄重新編號</translation>
    </message>
    <message>
        <source>Duplicate Records</source>
        <translation>建立記錄副本</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n record(s)?</source>
        <translation>
            <numerusform>要建立 %n 筆記錄的副本嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>建立副本(&amp;D)</translation>
    </message>
</context>
<context>
    <name>wj::VariableRows</name>
    <message>
        <source>Range</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>A range such as 10..20 charts every value in it.</source>
        <translation>輸入 10..20 之類的範圍，即可繪出其中每個值。</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Slider for %1</source>
        <translation>%1 的滑桿</translation>
    </message>
    <message>
        <source>Range of %1</source>
        <translation>%1 的範圍</translation>
    </message>
</context>
<context>
    <name>wj::Welcome</name>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>One zone, record jar or map.</source>
        <translation>單一區域、記錄檔或地圖。</translation>
    </message>
    <message>
        <source>Levels of cells for Dragon’s Spine.</source>
        <translation>Dragon’s Spine 中由格子組成的樓層。</translation>
    </message>
    <message>
        <source>Recent worlds</source>
        <translation>最近使用的世界</translation>
    </message>
    <message>
        <source>Choose a file on the left, or make one.</source>
        <translation>請在左側選擇檔案，或建立新檔案。</translation>
    </message>
    <message>
        <source>Paint maps, write rooms and weigh dice. Your files change only where you edit them.</source>
        <translation>繪製地圖、撰寫房間、估算骰子機率。檔案只有您編輯過的地方才會變更。</translation>
    </message>
    <message>
        <source>The smallest world that your game’s server runs.</source>
        <translation>您的遊戲伺服器能執行的最小世界。</translation>
    </message>
    <message>
        <source>Rooms, things and creatures.</source>
        <translation>房間、物件與生物。</translation>
    </message>
    <message>
        <source>A hamlet with a shop, a locked door and a guard.</source>
        <translation>一座有商店、上鎖的門與守衛的小村莊。</translation>
    </message>
    <message>
        <source>A game’s folder, or any folder of zones and maps.</source>
        <translation>遊戲的資料夾，或任何含有區域與地圖的資料夾。</translation>
    </message>
    <message>
        <source>Try your own copy of a sample</source>
        <translation>試試您自己的範例副本</translation>
    </message>
    <message>
        <source>A fishing town and its sea caves.</source>
        <translation>一座漁鎮和它的海蝕洞。</translation>
    </message>
    <message>
        <source>A lighthouse, level by level.</source>
        <translation>一座燈塔，一層又一層。</translation>
    </message>
    <message>
        <source>Work on your world</source>
        <translation>編輯您的世界</translation>
    </message>
    <message>
        <source>New here? Make a guarded chest and play there, in ten minutes.</source>
        <translation>第一次使用？花十分鐘建立一個有守衛的寶箱並試玩。</translation>
    </message>
</context>
<context>
    <name>wj::Workspace</name>
    <message>
        <source>Fix Problems</source>
        <translation>修正問題</translation>
    </message>
</context>
<context>
    <name>wj::WorldCanvas</name>
    <message>
        <source>World map</source>
        <translation>世界地圖</translation>
    </message>
    <message>
        <source>Following the exits between zones…</source>
        <translation>正在追蹤區域之間的出口…</translation>
    </message>
</context>
<context>
    <name>wj::WorldTree</name>
    <message>
        <source>World files</source>
        <translation>世界檔案</translation>
    </message>
    <message>
        <source>Rename File or Folder…</source>
        <translation>重新命名檔案或資料夾…</translation>
    </message>
    <message>
        <source>Delete File or Folder…</source>
        <translation>刪除檔案或資料夾…</translation>
    </message>
    <message>
        <source>Choose a file or a folder in the World panel first.</source>
        <translation>請先在「世界」面板中選取檔案或資料夾。</translation>
    </message>
    <message>
        <source>New &amp;Zone…</source>
        <translation>新增區域(&amp;Z)…</translation>
    </message>
    <message>
        <source>New &amp;Map…</source>
        <translation>新增地圖(&amp;M)…</translation>
    </message>
    <message>
        <source>New &amp;Folder…</source>
        <translation>新增資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Indexes</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>No zones or maps here yet. Make one from the File menu.</source>
        <translation>這裡還沒有區域或地圖。請從「檔案」選單建立。</translation>
    </message>
    <message>
        <source>&amp;Whole Zone</source>
        <translation>整個區域(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Renumber Zone…</source>
        <translation>區域重新編號(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Export Zone…</source>
        <translation>匯出區域(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import Zone…</source>
        <translation>匯入區域(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>wj::WorldView</name>
    <message>
        <source>Find a zone</source>
        <translation>尋找區域</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n room(s).</source>
        <translation>
            <numerusform>%1：%n 個房間。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game does not load it.</source>
        <translation>遊戲不會載入它。</translation>
    </message>
    <message>
        <source>No exit joins it to another zone.</source>
        <translation>沒有出口將它與其他區域相連。</translation>
    </message>
    <message>
        <source>It joins %1.</source>
        <translation>它與 %1 相連。</translation>
    </message>
    <message>
        <source>No zone has that in its name.</source>
        <translation>沒有區域的名稱包含這些字。</translation>
    </message>
    <message>
        <source>Arrow keys or typing choose a zone, and Enter opens it.</source>
        <translation>用方向鍵或輸入文字選擇區域，按 Enter 開啟。</translation>
    </message>
</context>
<context>
    <name>wj::ZoneEditor</name>
    <message>
        <source>What a player sees</source>
        <translation>玩家看到的內容</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>List</source>
        <translation>清單</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>內容物</translation>
    </message>
    <message>
        <source>Filt&amp;er Records</source>
        <translation>篩選記錄(&amp;E)</translation>
    </message>
    <message>
        <source>Back to the Graph</source>
        <translation>返回出口圖</translation>
    </message>
    <message>
        <source>This record is too long to preview.</source>
        <translation>此記錄太長，無法預覽。</translation>
    </message>
    <message>
        <source>Zone tools</source>
        <translation>區域工具</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>出口圖</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Manuscript</source>
        <translation>文稿</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Select one thing first, such as a mobile. A room is shown in the graph.</source>
        <translation>請先選取一個物件，例如生物。房間會顯示在出口圖中。</translation>
    </message>
</context>
<context>
    <name>wj::wolfmud::ListEditor</name>
    <message>
        <source>Add Exit</source>
        <translation>新增出口</translation>
    </message>
    <message>
        <source>Add Body Part</source>
        <translation>新增身體部位</translation>
    </message>
    <message>
        <source>Add Veto</source>
        <translation>新增否決</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>新增一行</translation>
    </message>
    <message>
        <source>Add Record</source>
        <translation>新增記錄</translation>
    </message>
    <message>
        <source>%1: direction</source>
        <translation>%1：方向</translation>
    </message>
    <message>
        <source>%1: name</source>
        <translation>%1：名稱</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>尋找…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>前往該處</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>找不到</translation>
    </message>
    <message>
        <source>How it reads</source>
        <translation>呈現效果</translation>
    </message>
    <message>
        <source>Attacker: %1
Defender: %2
Onlooker: %3</source>
        <translation>攻擊者：%1
防禦者：%2
旁觀者：%3</translation>
    </message>
</context>
<context>
    <name>wj::wolfmud::SettingsEditor</name>
    <message>
        <source>Give a time in h, m and s, as in 30s, 5m or 1h30m.</source>
        <translation>請以 h、m、s 表示時間，例如 30s、5m 或 1h30m。</translation>
    </message>
    <message>
        <source>Give a whole number.</source>
        <translation>請輸入整數。</translation>
    </message>
</context>
</TS>
