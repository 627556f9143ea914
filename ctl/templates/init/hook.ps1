# Tells your pet how each command of over ten seconds ended. It never passes on the command.
# In $PROFILE: pocketkin init powershell | Out-String | Invoke-Expression
if (-not $global:PocketkinPrompt) {
    $global:PocketkinPrompt = $function:prompt
    function global:prompt {
        $succeeded = $?
        $last = Get-History -Count 1
        if ($last -and $last.Id -ne $global:PocketkinSeen -and $last.ExecutionStatus -ne 'Stopped' -and
            ($succeeded -or $global:LASTEXITCODE -notin 130, -1073741510) -and
            ($last.EndExecutionTime - $last.StartExecutionTime).TotalSeconds -gt 10 -and
            $last.CommandLine -notmatch '@NOT_WORK@') {
            $global:PocketkinSeen = $last.Id
            $state = if ($succeeded) { 'done' } else { 'failed' }
            Start-Process pocketkin -ArgumentList 'react', '--quiet', $state -NoNewWindow
        }
        # This makes $? false again, for your own prompt, and adds nothing to $Error.
        if (-not $succeeded) { Write-Error '' -ErrorAction Ignore }
        & $global:PocketkinPrompt
    }
}
