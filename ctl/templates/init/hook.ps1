# Tells your pet how each command of over ten seconds ended. It never passes on the command.
# In $PROFILE: pocketkin init powershell | Out-String | Invoke-Expression
if (-not $global:PocketkinPrompt) {
    $global:PocketkinPrompt = $function:prompt
    function global:prompt {
        $state = if ($?) { 'done' } else { 'failed' }
        $last = Get-History -Count 1
        if ($last -and $last.Id -ne $global:PocketkinSeen -and
            ($last.EndExecutionTime - $last.StartExecutionTime).TotalSeconds -gt 10) {
            $global:PocketkinSeen = $last.Id
            Start-Process pocketkin -ArgumentList 'react', '--quiet', $state -NoNewWindow
        }
        & $global:PocketkinPrompt
    }
}
