module parking

go 1.21
